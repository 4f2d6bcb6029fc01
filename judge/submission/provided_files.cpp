#include "judge/submission/provided_files.hpp"

#include <algorithm>

#include "judge/base/words.hpp"
#include "judge/submission/entry_point.hpp"
#include "judge/submission/java_source.hpp"
#include "judge/submission/module.hpp"

namespace judge {
namespace {

/// A spec's files are found by their own names, in whichever folder a student keeps a copy.
bool stands_in_for(const ProgramFile& provided, const fs::path& own, const SubmissionRules& rules) {
    const auto plain = [](const fs::path& name) {
        return replace_all(lowercase(name.filename().native()), "gnumakefile", "makefile");
    };
    return provided.name == own || (rules.has_own_build && !fs::path(provided.name).has_parent_path() &&
                                    plain(provided.name) == plain(own));
}

bool is_driver(const ProgramFile& file, const Language& language, const SubmissionRules& rules) {
    if (!file.is_from_problem || is_called(file.name, "main")) {
        return file.is_from_problem;
    }
    if (!rules.has_own_build || !language.is_source(file.name)) {
        return false;
    }
    if (language.naming == Naming::java) {
        return !find_java_names(file.contents).main_classes.empty();
    }
    return language.naming == Naming::c
               ? defines_main(file)
               : !rules.module.empty() && imports(file.contents, fs::path(rules.module).filename());
}

}  // namespace

bool SubmissionRules::is_provided(const fs::path& name, const Language& of_language) const {
    return std::ranges::any_of(included, [&](const auto& entry) {
        return (entry.first.empty() || entry.first == of_language.id) &&
               std::ranges::any_of(entry.second,
                                   [&](const ProgramFile& file) { return stands_in_for(file, name, *this); });
    });
}

void add_included(Program& program, const Language& language, const SubmissionRules& rules, bool wants_code) {
    for (const auto& [id, files] : rules.included) {
        for (const ProgramFile& file : id.empty() || id == language.id ? files : std::vector<ProgramFile>()) {
            if (wants_code == (language.is_source(file.name) || language.is_companion(file.name))) {
                std::erase_if(program.files, [&](const ProgramFile& own) {
                    return stands_in_for(file, own.name, rules) &&
                           (own.name == file.name || !own.is_from_problem);
                });
                program.files.emplace_back(file).is_not_compiled = !wants_code;
            }
        }
    }
}

void choose_entry_point(Program& program, const Language& language, const SubmissionRules& rules) {
    Preference preference{.preferred_name = rules.preferred_name,
                          .entry_point = rules.entry_point,
                          .has_input = rules.has_input};
    const auto driver = std::ranges::find_if(program.files, [&](const ProgramFile& file) {
        return rules.has_own_build && !rules.entry_point.empty() ? file.name == rules.entry_point
                                                                 : is_driver(file, language, rules);
    });
    if (driver != program.files.end()) {
        preference.entry_point = driver->name;
        if (rules.has_own_build && language.naming == Naming::c) {
            set_main_aside(program);
        }
    }
    find_entry_point(program, language, preference);
}

}  // namespace judge
