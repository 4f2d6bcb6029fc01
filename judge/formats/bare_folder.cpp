#include "judge/formats/bare_folder.hpp"

#include <fmt/format.h>

#include "judge/base/errors.hpp"
#include "judge/formats/groups.hpp"
#include "judge/formats/test_folder.hpp"

namespace judge {

Problem load_bare_folder(const fs::path& folder) {
    // Its tests alone would be judged under the wrong limits and rules.
    if (fs::exists(folder / "problem.yaml")) {
        throw InputError(
            folder, "this looks like an ICPC package, but has no data folder; put its tests in data/secret");
    }
    Problem problem;
    problem.origin = problem.tests_folder = real_path(folder);
    problem.id = problem.name = problem.origin.filename();
    problem.tests = read_tests(problem.tests_folder);
    if (problem.tests.empty()) {
        throw InputError(folder, "there are no tests in this folder; add NAME.in and NAME.ans files");
    }
    std::vector<Diagnostic> unanswered;
    for (const Test& test : problem.tests) {
        if (test.answer.empty()) {
            unanswered.push_back({.file = test.input,
                                  .message = fmt::format("this input has no answer; add {0}.ans or {0}.out",
                                                         test.input.stem().native())});
        }
    }
    if (!unanswered.empty()) {
        throw InputError(unanswered);
    }
    problem.groups = default_groups(problem.tests);
    return problem;
}

}  // namespace judge
