#include "judge/formats/test_names.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "judge/base/errors.hpp"
#include "judge/base/words.hpp"

namespace judge {

std::vector<std::size_t> tests_called(const std::string& name, const Problem& problem) {
    const auto those_that = [&](const std::function<bool(const Test&)>& fits) {
        std::vector<std::size_t> tests;
        for (std::size_t test = 0; test < problem.tests.size(); ++test) {
            if (fits(problem.tests[test])) {
                tests.push_back(test);
            }
        }
        return tests;
    };
    const std::string plain = fs::path(name + "/").lexically_normal().parent_path();
    const fs::path file = real_path(name);
    const auto group = std::ranges::find(problem.groups, plain, &Group::name);
    for (const std::vector<std::size_t>& tests :
         {those_that([&](const Test& test) { return test.name == plain; }), those_that([&](const Test& test) {
              return test.name + ".in" == plain || test.input == file || test.answer == file;
          }),
          group == problem.groups.end() ? std::vector<std::size_t>() : group->tests,
          those_that([&](const Test& test) { return test.name.starts_with(plain + "/"); }),
          those_that([&](const Test& test) { return test.name.substr(0, test.name.rfind('-')) == plain; })}) {
        if (!tests.empty()) {
            return tests;
        }
    }
    std::vector<std::string> names;
    std::ranges::transform(problem.groups, std::back_inserter(names), &Group::name);
    std::ranges::transform(problem.tests, std::back_inserter(names), &Test::name);
    const std::string nearest = suggest(name, names);
    throw ValueError(
        fmt::format("no test or group is called '{}'; {}", name,
                    nearest.starts_with("did you mean") ? nearest : "write it like " + names.back()));
}

}  // namespace judge
