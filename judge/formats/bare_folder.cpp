#include "judge/formats/bare_folder.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "judge/base/errors.hpp"
#include "judge/base/words.hpp"
#include "judge/formats/case_files.hpp"
#include "judge/formats/foreign_settings.hpp"
#include "judge/formats/groups.hpp"
#include "judge/formats/test_folder.hpp"

namespace judge {
namespace {

[[noreturn]] void refuse_as_empty(const Problem& problem, const fs::path& folder) {
    const std::vector<fs::path> entries = visible_entries(folder);
    const auto zip = std::ranges::find(
        entries, ".zip", [](const fs::path& file) { return lowercase(file.extension().native()); });
    std::vector<Diagnostic> faults = {
        {.file = folder,
         .message = "there are no tests in this folder; " +
                    (zip == entries.end() ? "add NAME.in and NAME.ans files"
                                          : fmt::format("if they are in {}, give that zip instead",
                                                        zip->filename().native()))}};
    std::ranges::copy(problem.warnings, std::back_inserter(faults));
    throw InputError(faults);
}

}  // namespace

Problem load_bare_folder(const fs::path& folder) try {
    Problem problem;
    problem.origin = problem.tests_folder = real_path(folder);
    problem.id = problem.name = problem.origin.filename();
    // Hydro has a file of this name too.
    if (fs::exists(folder / "problem.yaml")) {
        problem.tests_folder = foreign_test_folders(problem.origin).front();
        // Its tests alone would be judged under the wrong limits and rules.
        if (problem.tests_folder == problem.origin) {
            throw InputError(
                folder,
                "this looks like an ICPC package, but has no data folder; put its tests in data/secret");
        }
    }
    FolderTests found = read_tests(problem.tests_folder, Answers::required);
    problem.tests = std::move(found.tests);
    problem.warnings = unread_settings(problem.origin);
    std::ranges::move(found.warnings, std::back_inserter(problem.warnings));
    if (problem.tests.empty()) {
        refuse_as_empty(problem, folder);
    }
    read_case_files(problem);
    std::vector<Diagnostic> unanswered;
    for (const Test& test : problem.tests) {
        if (test.stimulus.uses_module()) {
            unanswered.push_back(
                {.file = test.written_in,
                 .line = test.line,
                 .message =
                     "a call or a unit test needs a spec; write one, and name this folder in its 'tests'"});
        } else if (test.follows_reference()) {
            unanswered.push_back({.file = test.input.empty() ? test.written_in : test.input,
                                  .message = fmt::format("this input has no answer; add {0}.ans or {0}.out",
                                                         fs::path(test.name).filename().native())});
        }
    }
    if (!unanswered.empty()) {
        throw InputError(unanswered);
    }
    problem.groups = default_groups(problem.tests);
    return problem;
} catch (const ValueError& error) {
    throw InputError(folder, error.what());
}

}  // namespace judge
