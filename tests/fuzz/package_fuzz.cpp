// Seeds: tests/fuzz/seeds/package-*.txt tests/formats/package_test.cpp
// Words: judge/formats/package/*.cpp judge/model/token_rules.cpp
#include <array>
#include <cmath>

#include "judge/formats/package/package.hpp"
#include "judge/model/scoring.hpp"
#include "tests/fuzz/fuzzing.hpp"

namespace judge::fuzz {
namespace {

/// Those that an input may give. What it has before them is problem.yaml.
constexpr std::array settings_files = {"domjudge-problem.ini",
                                       ".timelimit",
                                       "data/testdata.yaml",
                                       "data/secret/testdata.yaml",
                                       "data/secret/test_group.yaml",
                                       "data/secret/a/test_group.yaml",
                                       "data/secret/b/test_group.yaml",
                                       "data/secret/b/1.yaml",
                                       "submissions/submissions.yaml",
                                       "output_validator/validate.c"};

fs::path make_package() {
    for (const std::string test : {"sample/1", "secret/a/1", "secret/b/1"}) {
        put("p/data/" + test + ".in", "1\n");
        put("p/data/" + test + ".ans", "2\n");
    }
    put("p/submissions/accepted/a.c", "");
    put("p/submissions/wrong_answer/b.py", "");
    return scratch() / "p";
}

}  // namespace

void try_input(std::string_view input) {
    static const fs::path package = make_package();
    const std::map<std::string, std::string> files = files_in(input);
    put("p/problem.yaml", files.at(""));
    for (const char* name : settings_files) {
        if (files.contains(name)) {
            put(package / name, files.at(name));
        } else {
            fs::remove(package / name);
        }
    }
    may_refuse<InputError>([] {
        const Problem problem = load_package(package, "p");
        require(!std::isnan(max_score(problem)), "the highest score is a number");
        std::size_t grouped = 0;
        for (const Group& group : problem.groups) {
            grouped += group.tests.size();
        }
        require(grouped == problem.tests.size(), "each test is in one group");
    });
}

}  // namespace judge::fuzz
