#include "judge/languages/entry_point.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "judge/base/errors.hpp"
#include "judge/base/words.hpp"
#include "judge/languages/java_source.hpp"
#include "judge/languages/references.hpp"

namespace judge {
namespace {

/// A file or a class that could start the program.
struct Start {
    std::string name;
    std::string file;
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

Start choose(Program& program, std::vector<Start> starts, const std::vector<std::string>& favourites,
             const std::string& usual_name) {
    const bool had_choice = starts.size() > 1;
    for (const std::string& favourite : favourites) {
        const auto is_other = [&](const Start& start) {
            return !is_called(start.name == start.file ? start.name : replace_all(start.name, ".", "/"),
                              favourite);
        };
        if (!std::ranges::all_of(starts, is_other)) {
            std::erase_if(starts, is_other);
        }
    }
    if (starts.size() > 1) {
        const bool are_alike = starts[0].name == starts[1].name;
        std::vector<std::string> names;
        std::ranges::transform(starts, std::back_inserter(names), are_alike ? &Start::file : &Start::name);
        throw ValueError(fmt::format(
            "cannot tell which of {} starts the program; hand in one of them, or call that one {}",
            join(names, ", "), usual_name));
    }
    if (had_choice) {
        program.notes.push_back("of several programs, judged " + starts.front().name);
    }
    return starts.front();
}

void start_java(Program& program, const std::string& favourite) {
    const auto needs_a_build_tool = [](const ProgramFile& file) {
        return contains(file.contents, "import org.junit") ||
               contains(file.contents, "import static org.junit") || is_called(file.name, "module-info");
    };
    if (!std::ranges::all_of(program.files, needs_a_build_tool)) {
        leave_out(program, "which is not part of the program", needs_a_build_tool);
    }
    const std::string first_stem = fs::path(program.files.front().name).stem();
    std::vector<Start> starts;
    for (ProgramFile& file : program.files) {
        const JavaNames names = find_java_names(file.contents);
        if (const fs::path name = file.name; !names.public_type.empty() && name.stem() != names.public_type) {
            file.name = name.parent_path() / (names.public_type + ".java");
            program.notes.push_back(fmt::format("{} compiled as {}.java, after its public class",
                                                name.filename().native(), names.public_type));
        }
        for (const std::string& name : names.main_classes) {
            starts.push_back({.name = name, .file = file.own_name});
        }
    }
    program.main_file = program.files.front().name;
    // Without one, Java itself says what is missing.
    if (starts.empty()) {
        program.main_class = first_stem;
        return;
    }
    // Helper classes often have a main method of their own, to try them out.
    const std::string lone_stem =
        program.files.size() == 1 ? fs::path(program.main_file).stem().native() : "";
    program.main_class = choose(program, starts, {lone_stem, favourite, "Main"}, "Main").name;
}

void start_c(Program& program, const Language& language, const std::string& favourite) {
    std::vector<Start> starts;
    for (ProgramFile& file : program.files) {
        file.is_included = std::ranges::any_of(program.files, [&](const ProgramFile& other) {
            return &other != &file && includes(other, file);
        });
        if (language.is_source(file.name) && !file.is_included && defines_main(file)) {
            starts.push_back({.name = file.name, .file = file.name});
        }
    }
    // Without one, the linker says what is missing.
    program.main_file =
        starts.empty()
            ? program.files.front().name
            : choose(program, starts, {favourite, "main"}, "main" + language.extensions.front()).file;
    leave_out(program, "another program", [&](const ProgramFile& file) {
        return file.name != program.main_file && std::ranges::count(starts, file.name, &Start::file) > 0;
    });
}

/// The program starts in the file that no other imports.
void start_script(Program& program, const Language& language, const std::string& favourite) {
    std::vector<Start> all;
    std::vector<Start> starts;
    for (const ProgramFile& file : program.files) {
        if (!language.is_source(file.name) || trim(file.contents).empty()) {
            continue;
        }
        const std::string stem = lowercase(fs::path(file.name).stem().native());
        const bool is_tooling = stem.starts_with("test_") || stem.ends_with("_test") ||
                                stem.ends_with(".test") || is_one_of(stem, "setup conftest __init__");
        const auto uses_it = [&](const ProgramFile& other) {
            return &other != &file && imports(other, file);
        };
        all.push_back({.name = file.name, .file = file.name});
        if (stem == "main" || (!is_tooling && std::ranges::none_of(program.files, uses_it))) {
            starts.push_back(all.back());
        }
    }
    if (all.empty()) {
        throw ValueError("its sources are empty; save your program, and try again");
    }
    if (starts.empty()) {
        // Such as a module and its tests.
        std::ranges::copy_if(all, std::back_inserter(starts),
                             [](const Start& start) { return !contains(lowercase(start.name), "test"); });
    }
    program.main_file = choose(program, starts.empty() ? all : starts, {favourite, "main"},
                               "main" + language.extensions.front())
                            .file;
}

/// A random.py would be imported in place of the real one, also by the standard library.
void hide_from_imports(Program& program) {
    ProgramFile& main = *std::ranges::find(program.files, program.main_file, &ProgramFile::name);
    const bool imports_itself = imports(main, main);
    const auto uses_it = [&](const ProgramFile& other) { return imports(other, main); };
    if (imports_itself || std::ranges::none_of(program.files, uses_it)) {
        if (imports_itself) {
            program.notes.push_back(
                fmt::format("{} run under another name, since it is called after a module that it imports",
                            main.own_name));
        }
        const fs::path name = main.name;
        program.main_file = main.name = name.parent_path() / (name.stem().native() + "-main.py");
    }
}

}  // namespace

void find_entry_point(Program& program, const Language& language, const std::string& favourite) {
    leave_out_copies(program, language);
    const auto uses_main = [](const std::string& word) { return contains(word, "{main}"); };
    if (language.naming == Naming::java) {
        start_java(program, favourite);
    } else if (language.naming == Naming::c) {
        start_c(program, language, favourite);
    } else if (std::ranges::any_of(language.compile, uses_main) ||
               std::ranges::any_of(language.run, uses_main)) {
        start_script(program, language, favourite);
    }
    if (language.naming == Naming::python && !program.main_file.empty()) {
        hide_from_imports(program);
    }
    std::set<fs::path> names;
    for (const ProgramFile& file : program.files) {
        if (!names.insert(file.name).second) {
            throw ValueError(fmt::format("two files are both {}; remove one of them", file.name));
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
