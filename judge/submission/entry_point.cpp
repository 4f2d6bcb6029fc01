#include "judge/submission/entry_point.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>

#include "judge/base/errors.hpp"
#include "judge/base/words.hpp"
#include "judge/submission/imports.hpp"
#include "judge/submission/java_source.hpp"

namespace judge {
namespace {

/// A file or a class that could start the program.
struct Start {
    std::string name;
    std::size_t file = 0;
    bool is_class = false;
};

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

/// Downloading twice gives "Main (1).java". Of equal files the shortest name stays.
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

/// Keeps those that fit, if any do.
void narrow(std::vector<Start>& starts, const std::function<bool(const Start&)>& fits) {
    if (std::ranges::any_of(starts, fits)) {
        std::erase_if(starts, std::not_fn(fits));
    }
}

void narrow_to_entry_point(std::vector<Start>& starts, const Program& program, const Preference& preference) {
    narrow(starts, [&](const Start& start) {
        return start.name == preference.entry_point ||
               program.files[start.file].own_name == preference.entry_point;
    });
}

Start choose(Program& program, std::vector<Start> starts, const std::vector<std::string>& preferred_names,
             const std::string& usual_name) {
    const std::vector<Start> all = starts;
    for (const std::string& preferred_name : preferred_names) {
        narrow(starts, [&](const Start& start) {
            return is_called(start.is_class ? replace_all(start.name, ".", "/") : start.name, preferred_name);
        });
    }
    if (starts.size() > 1) {
        const bool are_alike = starts[0].name == starts[1].name;
        std::vector<std::string> names;
        std::ranges::transform(starts, std::back_inserter(names), [&](const Start& start) {
            return are_alike ? program.files[start.file].own_name : start.name;
        });
        throw ValueError(
            fmt::format("cannot tell which of {} starts the program; submit only one of them, or rename the "
                        "right one to {}",
                        join(names, ", "), usual_name));
    }
    for (const Start& start : all) {
        if (start.file != starts.front().file) {
            program.other_programs.push_back(program.files[start.file].own_name);
        }
    }
    program.main_file = program.files[starts.front().file].name;
    if (program.files.size() > 1) {
        program.notes.push_back("the program starts in " + program.files[starts.front().file].own_name);
    }
    return starts.front();
}

void start_java(Program& program, const Preference& preference) {
    std::vector<Start> starts;
    for (std::size_t index = 0; index < program.files.size(); ++index) {
        ProgramFile& file = program.files[index];
        const JavaNames names = find_java_names(file.contents);
        if (const fs::path name = file.name; !names.public_type.empty() && name.stem() != names.public_type) {
            file.name = name.parent_path() / (names.public_type + ".java");
            program.notes.push_back(fmt::format("{} was compiled as {}.java, to match its public class",
                                                name.filename().native(), names.public_type));
        }
        for (const std::string& name : names.main_classes) {
            starts.push_back({.name = name, .file = index, .is_class = true});
        }
    }
    program.main_file = program.files.front().name;
    program.main_class = fs::path(program.main_file).stem();
    if (starts.empty()) {
        return;  // Java itself says what is missing.
    }
    narrow_to_entry_point(starts, program, preference);
    // Helper classes often have a main method of their own, to try them out.
    const Uses uses = uses_by_java_type(program.files);
    const auto main = std::ranges::find_if(
        starts, [&](const Start& start) { return is_called(program.files[start.file].name, "Main"); });
    if (main != starts.end()) {
        narrow(starts, [&, own = main->file, helpers = reached_from(main->file, uses)](const Start& start) {
            return start.file == own || !helpers.contains(start.file);
        });
    }
    const Start start = choose(
        program, starts,
        {program.files.size() == 1 ? program.main_class : "", preference.preferred_name, "Main"}, "Main");
    program.main_class = start.name;
    leave_out(program, "which the program does not use",
              [&, used = reached_from(start.file, uses)](const ProgramFile& file) {
                  return !used.contains(static_cast<std::size_t>(&file - program.files.data()));
              });
}

/// Windows and macOS find Card.h for "card.h".
void find_includes(Program& program) {
    std::set<std::string> wanted;
    for (const ProgramFile& file : program.files) {
        std::ranges::copy(included_names(file), std::inserter(wanted, wanted.end()));
    }
    const auto name_of = [](const ProgramFile& file) { return fs::path(file.name).filename().native(); };
    for (const std::string& name : wanted) {
        const auto alike = std::ranges::find_if(program.files, [&](const ProgramFile& file) {
            return lowercase(name_of(file)) == lowercase(name);
        });
        if (alike != program.files.end() && std::ranges::count(program.files, name, name_of) == 0) {
            program.notes.push_back(fmt::format("{} was used as {}", alike->own_name, name));
            alike->is_not_compiled = true;
            ProgramFile copy = *alike;
            copy.name = fs::path(copy.name).replace_filename(name);
            program.files.push_back(std::move(copy));
        }
    }
    for (ProgramFile& file : program.files) {
        file.is_not_compiled |= wanted.contains(name_of(file));
    }
}

void start_c(Program& program, const Language& language, const Preference& preference) {
    if (program.files.size() > 1) {
        find_includes(program);
    }
    std::vector<Start> starts;
    for (std::size_t index = 0; index < program.files.size(); ++index) {
        if (const ProgramFile& file = program.files[index];
            language.is_source(file.name) && !file.is_not_compiled && defines_main(file)) {
            starts.push_back({.name = file.name, .file = index});
        }
    }
    program.main_file = program.files.front().name;
    if (starts.empty()) {
        return;  // The linker says what is missing.
    }
    std::vector<Start> wanted = starts;
    narrow_to_entry_point(wanted, program, preference);
    choose(program, wanted, {preference.preferred_name, "main"}, "main" + language.extensions.front());
    leave_out(program, "another program", [&](const ProgramFile& file) {
        return file.name != program.main_file && std::ranges::count(starts, file.name, &Start::name) > 0;
    });
}

bool reads_input(const ProgramFile& file) {
    return std::ranges::any_of(std::array{"input(", "stdin", "open(0", "readFileSync"},
                               [&](const char* word) { return contains(file.contents, word); });
}

/// A test.py that reads input is a beginner's program, and no test.
bool is_tooling(const ProgramFile& file) {
    const std::string stem = lowercase(fs::path(file.name).stem().native());
    const bool is_test = stem.starts_with("test") || stem.ends_with("test") || stem.ends_with("tests") ||
                         stem.ends_with(".spec");
    return (is_test &&
            (!reads_input(file) || imports(file.contents, "unittest") || imports(file.contents, "pytest"))) ||
           stem.ends_with(".config") || is_one_of(stem, "setup __init__");
}

/// The program starts in the file that no other imports, and that reads input.
void start_script(Program& program, const Language& language, const Preference& preference) {
    std::vector<ProgramFile>& files = program.files;
    std::vector<Start> starts;
    for (std::size_t index = 0; index < files.size(); ++index) {
        if (language.is_source(files[index].name) && !trim(files[index].contents).empty()) {
            starts.push_back({.name = files[index].name, .file = index});
        }
    }
    if (starts.empty()) {
        throw ValueError("the source files are empty; save your program, and try again");
    }
    const Uses uses = uses_by_import(files);
    narrow_to_entry_point(starts, program, preference);
    narrow(starts, [&](const Start& start) { return !is_tooling(files[start.file]); });
    narrow(starts, [&, users = starts](const Start& start) {
        return is_called(start.name, "main") || std::ranges::none_of(users, [&](const Start& user) {
                   return uses[user.file].contains(start.file);
               });
    });
    narrow(starts, [&](const Start& start) {
        return std::ranges::any_of(reached_from(start.file, uses),
                                   [&](std::size_t file) { return reads_input(files[file]); });
    });
    // A scratch file with a syntax error is no fault of the program's.
    const std::set<std::size_t> used = reached_from(
        choose(program, starts, {preference.preferred_name, "main"}, "main" + language.extensions.front())
            .file,
        uses);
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

void find_entry_point(Program& program, const Language& language, const Preference& preference) {
    leave_out_copies(program, language);
    const auto uses_main = [](const std::string& word) { return contains(word, "{main}"); };
    if (language.naming == Naming::java) {
        start_java(program, preference);
    } else if (language.naming == Naming::c) {
        start_c(program, language, preference);
    } else if (std::ranges::any_of(language.compile, uses_main) ||
               std::ranges::any_of(language.run, uses_main)) {
        start_script(program, language, preference);
    }
    if (language.naming == Naming::python && !program.main_file.empty()) {
        hide_from_imports(program);
    }
    std::set<fs::path> names;
    for (const ProgramFile& file : program.files) {
        if (!names.insert(file.name).second) {
            throw ValueError(fmt::format("two files have the name {}; remove one of them", file.name));
        }
    }
}

bool is_called(const fs::path& file, const std::string& name) {
    const auto plain = [](std::string_view text) {
        std::string letters = lowercase(text);
        std::erase_if(letters, [](char c) { return c == '-' || c == '_' || c == ' '; });
        return letters;
    };
    return !name.empty() && plain(file.stem().native()) == plain(name);
}

}  // namespace judge
