#include "judge/submission/entry_point.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "judge/base/errors.hpp"
#include "judge/base/words.hpp"
#include "judge/submission/collect_files.hpp"
#include "judge/submission/imports.hpp"
#include "judge/submission/includes.hpp"
#include "judge/submission/java_source.hpp"

namespace judge {
namespace {

void start_java(Program& program, const Language& language, const Preference& preference) {
    std::vector<Start> starts;
    std::set<std::size_t> with_modern_main;
    for (std::size_t index = 0; index < program.files.size(); ++index) {
        ProgramFile& file = program.files[index];
        const JavaNames names = find_java_names(file.contents);
        name_after_public_type(file, program.notes);
        for (const std::string& name : names.main_classes) {
            starts.push_back({.name = name, .file = index, .is_class = true});
        }
        if (names.has_modern_main) {
            with_modern_main.insert(index);
        }
    }
    const Uses uses = uses_by_java_type(program.files);
    const std::optional<Start> start =
        starts.empty() ? std::nullopt
                       : std::optional(choose_start(program, language, starts, uses, preference));
    if (start ? with_modern_main.contains(start->file) : !with_modern_main.empty()) {
        program.doubts.insert(
            {.kind = Doubt::Kind::language_standard,
             .cause = "a main that is not 'public static void main(String[] args)' needs Java 25"});
    }
    if (!start) {  // Java itself says what is missing.
        program.main_file = program.files.front().name;
        program.main_class = fs::path(program.main_file).stem();
        return;
    }
    program.main_class = start->name;
    leave_out(program, "which the program does not use",
              [&, used = reached_from(start->file, uses)](const ProgramFile& file) {
                  return !used.contains(static_cast<std::size_t>(&file - program.files.data()));
              });
}

/// For C and its like: all sources are linked, except other programs and the student's tests.
void start_linked(Program& program, const Language& language, const Preference& preference) {
    const std::vector<ProgramFile> files = program.files;
    std::vector<Start> starts;
    for (std::size_t index = 0; index < files.size(); ++index) {
        if (language.is_source(files[index].name) && can_start(files[index], language)) {
            starts.push_back({.name = files[index].name, .file = index});
        }
    }
    program.main_file = files.front().name;
    if (!starts.empty()) {  // Else the linker says what is missing.
        const Uses includes = uses_by_include(files);
        Uses uses = includes;
        for (const Start& start : starts) {
            // An IDE's untouched template calls nothing.
            for (std::size_t index = 0; index < files.size() && !is_hello_world(files[start.file]); ++index) {
                if (std::ranges::count(starts, index, &Start::file) == 0 &&
                    !is_surely_tooling(files[index])) {
                    uses[start.file].insert(index);
                }
            }
        }
        const std::size_t main = choose_start(program, language, starts, uses, preference).file;
        const std::set<std::size_t> included = reached_from(main, includes);
        const auto is_spare = [&](const ProgramFile& file) {
            return language.is_source(file.name) && !file.is_from_problem &&
                   std::ranges::none_of(included,
                                        [&](std::size_t index) { return files[index].name == file.name; });
        };
        leave_out(program, "another program", [&](const ProgramFile& file) {
            return std::ranges::count(starts, file.name, &Start::name) > 0 &&
                   (is_spare(file) || (file.is_from_problem && file.name != program.main_file));
        });
        leave_out(program, "a test", [&](const ProgramFile& file) {
            return is_spare(file) && !is_surely_tooling(files[main]) && is_surely_tooling(file) &&
                   !is_called(file.name, "setup");
        });
    }
    if (language.naming == Naming::c && program.files.size() > 1) {
        resolve_includes(program);
    }
}

/// Windows and macOS find Utils.js for "./utils". Python does not, but a problem's code cannot know the name.
void spell_as_imported(std::vector<ProgramFile>& files, const Language& language) {
    for (ProgramFile& file : files) {
        const fs::path name = file.name;
        for (const ProgramFile& user : files) {
            if (&user == &file || (language.naming == Naming::python && !user.is_from_problem)) {
                continue;
            }
            const std::string stem = spelling_in_import(user.contents, name.stem());
            const std::string typed = name.parent_path() / (stem + name.extension().native());
            if (!stem.empty() && std::ranges::count(files, typed, &ProgramFile::name) == 0) {
                file.name = typed;
            }
        }
    }
}

void start_script(Program& program, const Language& language, const Preference& preference) {
    std::vector<ProgramFile>& files = program.files;
    spell_as_imported(files, language);
    std::vector<Start> starts;
    for (std::size_t index = 0; index < files.size(); ++index) {
        if (language.is_source(files[index].name) && !trim(files[index].contents).empty()) {
            starts.push_back({.name = files[index].name, .file = index});
        }
    }
    if (starts.empty()) {
        throw ValueError("the source files are empty; save your program, and try again");
    }
    // A scratch file with a syntax error is no fault of the program's.
    const Uses uses = uses_by_import(files);
    const std::set<std::size_t> used =
        reached_from(choose_start(program, language, starts, uses, preference).file, uses);
    for (std::size_t index = 0; index < files.size(); ++index) {
        files[index].is_not_compiled = !used.contains(index);
    }
}

/// A random.py would be imported in place of the real one, also by the standard library.
void hide_from_imports(Program& program) {
    ProgramFile& main = *std::ranges::find(program.files, program.main_file, &ProgramFile::name);
    const fs::path name = main.name;
    const std::string stem = name.stem();
    const bool imports_itself =
        imports(main.contents, stem) &&
        (contains("\n" + main.contents, "\nimport " + stem) || contains(main.contents, "from " + stem + " "));
    const auto uses_it = [&](const ProgramFile& other) {
        return &other != &main && !other.is_not_compiled && imports(other.contents, stem);
    };
    if (imports_itself) {
        program.notes.push_back(fmt::format(
            "{} was run under another name, because it imports a module with the same name", main.own_name));
    }
    if (imports_itself || std::ranges::none_of(program.files, uses_it)) {
        program.main_file = main.name = name.parent_path() / (stem + "-main.py");
    }
}

}  // namespace

void leave_out(Program& program, std::string_view reason,
               const std::function<bool(const ProgramFile&)>& is_unwanted) {
    std::vector<ProgramFile> kept;
    for (const ProgramFile& file : program.files) {
        if (is_unwanted(file)) {
            program.notes.push_back(fmt::format("left out {}, {}", file.own_name, reason));
        } else {
            kept.push_back(file);
        }
    }
    program.files = std::move(kept);
}

void leave_out_copies(Program& program, const Language& language) {
    leave_out(program, "a copy of another file", [&](const ProgramFile& file) {
        const auto is_original = [&](const ProgramFile& other) {
            return other.contents == file.contents &&
                   std::pair(other.name.size(), other.name) < std::pair(file.name.size(), file.name);
        };
        return language.is_source(file.name) && !trim(file.contents).empty() &&
               std::ranges::any_of(program.files, is_original);
    });
}

void name_after_public_type(ProgramFile& file, std::vector<std::string>& notes) {
    const JavaNames names = find_java_names(file.contents);
    if (const fs::path name = file.name; !names.public_type.empty() && name.stem() != names.public_type) {
        file.name = name.parent_path() / (names.public_type + ".java");
    }
    if (const fs::path own = without_txt(file.own_name).filename();
        !own.empty() && !names.public_type.empty() && own.stem() != names.public_type) {
        notes.push_back(fmt::format("{} was compiled as {}.java, to match its public class", own.native(),
                                    names.public_type));
    }
}

void require_different_names(const Program& program) {
    std::set<fs::path> names;
    for (const ProgramFile& file : program.files) {
        if (!names.insert(file.name).second) {
            throw ValueError(fmt::format("two files have the name {}; remove one of them", file.name));
        }
    }
}

void find_entry_point(Program& program, const Language& language, const Preference& preference) {
    const auto has = [](const std::vector<std::string>& command, const char* placeholder) {
        return contains(join(command, " "), placeholder);
    };
    const bool is_linked =
        language.naming == Naming::c ||
        (!language.main_marks.empty() && has(language.compile, "{sources}") && !has(language.run, "{main}"));
    if (!is_linked && language.naming != Naming::java &&
        (has(language.compile, "{main}") || has(language.run, "{main}"))) {
        start_script(program, language, preference);
    } else {
        leave_out_copies(program, language);
    }
    if (language.naming == Naming::java) {
        start_java(program, language, preference);
    } else if (is_linked) {
        start_linked(program, language, preference);
    }
    if (language.naming == Naming::python && !program.main_file.empty() &&
        program.main_file != program.module_file) {
        hide_from_imports(program);
    }
    require_different_names(program);
}

}  // namespace judge
