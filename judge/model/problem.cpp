#include "judge/model/problem.hpp"

#include <set>

namespace judge {

LanguageRules Problem::rules_for(const std::string& language) const {
    const auto rules = languages.find(language);
    return rules == languages.end() ? LanguageRules() : rules->second;
}

std::vector<fs::path> Problem::secrets() const {
    std::set<fs::path> paths = {tests_folder, origin};
    for (const fs::path& program : {reference, generator, validator}) {
        paths.insert({program, program.parent_path()});
    }
    // The course's other problems are as secret as this one.
    if (const fs::path specs = origin.parent_path(); specs.filename() == "problems") {
        paths.insert({specs, specs.parent_path() / "reference", specs.parent_path() / "testcases"});
    }
    // A test can be a link to a file elsewhere.
    for (const Test& test : tests) {
        for (const fs::path& file : {test.input, test.answer}) {
            if (!is_within(file, tests_folder)) {
                paths.insert({file, file.parent_path()});
            }
        }
    }
    paths.erase(fs::path());
    return {paths.begin(), paths.end()};
}

}  // namespace judge
