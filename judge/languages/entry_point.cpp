#include "judge/languages/entry_point.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "judge/base/errors.hpp"
#include "judge/base/words.hpp"
#include "judge/languages/java_source.hpp"

namespace judge {
namespace {

/// Returns the file's classes that have a main method.
std::vector<std::string> name_java_file(ProgramFile& file, std::vector<std::string>& notes) {
    JavaNames names = find_java_names(file.contents);
    const fs::path name = file.name;
    if (!names.public_type.empty() && name.stem() != names.public_type) {
        file.name = name.parent_path() / (names.public_type + ".java");
        notes.push_back(fmt::format("{} compiled as {}.java, after its public class",
                                    name.filename().native(), names.public_type));
    }
    return std::move(names.main_classes);
}

void choose_main_class(Program& program) {
    std::vector<std::string> classes;
    for (ProgramFile& file : program.files) {
        std::ranges::copy(name_java_file(file, program.notes), std::back_inserter(classes));
    }
    program.main_file = program.files.front().name;
    const std::string stem = fs::path(program.main_file).stem();
    // Helper classes often have a main method of their own, to try them out.
    for (const std::string& favourite : {program.files.size() == 1 ? stem : "Main", std::string("Main")}) {
        const auto is_other = [&](const std::string& name) {
            return name.substr(name.rfind('.') + 1) != favourite;
        };
        if (!std::ranges::all_of(classes, is_other)) {
            std::erase_if(classes, is_other);
        }
    }
    if (classes.size() > 1) {
        throw InputError(program.origin,
                         fmt::format("cannot tell which of {} starts the program; call that one Main",
                                     join(classes, ", ")));
    }
    // Without one, Java itself says what is missing.
    program.main_class = classes.empty() ? stem : classes.front();
}

void choose_main_file(Program& program, const Language& language) {
    std::vector<std::string> sources;
    for (const ProgramFile& file : program.files) {
        if (language.is_source(file.name)) {
            sources.push_back(file.name);
        }
    }
    const auto is_main = [](const fs::path& name) { return lowercase(name.stem().native()) == "main"; };
    const auto uses_main = [](const std::string& word) { return word.find("{main}") != std::string::npos; };
    const bool matters =
        std::ranges::any_of(language.compile, uses_main) || std::ranges::any_of(language.run, uses_main);
    const auto main = std::ranges::find_if(sources, is_main);
    if (matters && sources.size() > 1 && std::ranges::count_if(sources, is_main) != 1) {
        throw InputError(program.origin,
                         fmt::format("cannot tell which of {} starts the program; call that one main{}",
                                     join(sources, ", "), language.extensions.front()));
    }
    program.main_file = main != sources.end() ? *main : sources.front();
}

}  // namespace

void find_entry_point(Program& program, const Language& language) {
    if (language.java_naming) {
        choose_main_class(program);
    } else {
        choose_main_file(program, language);
    }
    std::set<std::string> names;
    for (const ProgramFile& file : program.files) {
        if (!names.insert(file.name).second) {
            throw InputError(program.origin,
                             fmt::format("two files are both {}; remove one of them", file.name));
        }
    }
}

}  // namespace judge
