#include "judge/formats/hints.hpp"

#include "judge/base/words.hpp"
#include "judge/formats/test_names.hpp"

namespace judge {

void read_hints(const yaml::Node& map, Problem& problem, yaml::Document& spec) {
    std::vector<std::size_t> shared_by(problem.tests.size());
    for (std::size_t test = 0; test < problem.tests.size(); ++test) {
        shared_by[test] = problem.tests[test].hint.empty() ? SIZE_MAX : 0;  // A case's own hint stays.
    }
    spec.read_entries(map, [&](const yaml::Node& entry) {
        const std::vector<std::size_t> tests = tests_called(entry.key, problem);
        for (const std::size_t test : tests) {
            if (tests.size() < shared_by[test]) {
                shared_by[test] = tests.size();
                problem.tests[test].hint = trim(entry.text());
            }
        }
    });
}

}  // namespace judge
