#include "judge/submission/module.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "judge/base/pattern.hpp"
#include "judge/base/words.hpp"
#include "judge/submission/definitions.hpp"
#include "judge/submission/entry_point.hpp"
#include "judge/submission/includes.hpp"
#include "judge/submission/java_source.hpp"

namespace judge {
namespace {

bool is_students_test(const ProgramFile& file, const SubmissionRules& rules) {
    const fs::path name = fs::path(file.name).filename();
    return rules.names_in_tests.contains(name) || (is_surely_tooling(file) && name != "__init__.py" &&
                                                   !is_called(name, fs::path(rules.module).filename()));
}

bool is_the_module(const ProgramFile& file, const Language& language, const std::string& name) {
    return is_called(file.name, name) ||
           (language.naming == Naming::java &&
            std::ranges::any_of(find_java_names(file.contents).types,
                                [&](const std::string& type) { return is_called(type, name); }));
}

/// Null if there is no source. With several that could be it, the choice is a doubt.
ProgramFile* choose_module(Program& program, const Language& language, const SubmissionRules& rules) {
    const std::string name = fs::path(rules.module).filename();
    std::vector<ProgramFile*> sources;
    for (ProgramFile& file : program.files) {
        if (language.is_source(file.name) && !rules.is_provided(file.name, language)) {
            sources.push_back(&file);
        }
    }
    const auto tested_names_in = [&](const ProgramFile* file) {
        return count_defined(rules.names_in_tests, file->contents, language.syntax());
    };
    const auto fitness = [&](const ProgramFile* file) {
        // A class that the tests name is one that they need besides the module.
        const bool is_another_class =
            language.naming == Naming::java && rules.names_in_tests.contains(fs::path(file->name).stem());
        return std::tuple(is_the_module(*file, language, name), !trim(file->contents).empty(),
                          !is_another_class, tested_names_in(file), !is_old_version(file->name),
                          !can_start(*file, language));
    };
    std::ranges::stable_sort(sources, std::greater(), fitness);
    // In the compiled languages, a call finds its function in any file.
    if (sources.size() > 1 && (language.naming == Naming::python || language.naming == Naming::free) &&
        is_the_module(*sources[0], language, name) == is_the_module(*sources[1], language, name) &&
        (tested_names_in(sources[0]) == 0 || tested_names_in(sources[1]) > 0)) {
        program.doubts.insert({.kind = Doubt::Kind::chosen_files,
                               .cause = fmt::format("{} was taken as {}, though {} could be it too",
                                                    sources[0]->own_name, name, sources[1]->own_name)});
    }
    return sources.empty() ? nullptr : sources.front();
}

void name_java_module(Program& program, const ProgramFile& file, const SubmissionRules& rules) {
    const std::string wanted = fs::path(rules.module).filename();
    const JavaNames names = find_java_names(file.contents);
    const auto called =
        std::ranges::find_if(names.types, [&](const std::string& type) { return is_called(type, wanted); });
    std::string own =
        names.public_type.empty() && !names.types.empty() ? names.types.front() : names.public_type;
    own = called == names.types.end() ? own : *called;
    // A class that the tests know by its own name must keep it.
    const bool is_renamed = !own.empty() && own != wanted && !rules.names_in_tests.contains(own) &&
                            (called == names.types.end() || rules.names_in_tests.contains(wanted));
    program.module_class = is_renamed ? wanted : own;
    if (is_renamed) {
        program.notes.push_back(fmt::format("the class {} was used as {}", own, wanted));
        for (ProgramFile& each : program.files) {
            each.contents = with_name_replaced(each.contents, Syntax::braces, own, wanted);
        }
    }
}

void name_module_file(Program& program, ProgramFile& file, const Language& language,
                      const SubmissionRules& rules) {
    static const Pattern is_es_module(R"(^(export\s|import\s*[\w{*"']))");
    const fs::path own = file.name;
    const bool needs_mjs = language.is_source("any.mjs") && is_es_module.is_in(file.contents);
    const std::string wanted = rules.module + (needs_mjs ? ".mjs" : own.extension().native());
    // C finds a header beside the source that includes it, and other files may import this one.
    const bool stays = language.naming == Naming::c && own.stem() == rules.module;
    const bool is_taken = std::ranges::count(program.files, wanted, &ProgramFile::name) > 0;
    program.module_file = stays ? file.name : wanted;
    if (stays || is_taken) {
        return;
    }
    if (own.stem() != fs::path(wanted).stem()) {
        program.notes.push_back(fmt::format("{} was used as {}", file.own_name, wanted));
    }
    const ProgramFile original = file;
    file.name = wanted;
    if (language.naming != Naming::c && std::ranges::any_of(program.files, [&](const ProgramFile& other) {
            return &other != &file && imports(other.contents, own.stem());
        })) {
        program.files.push_back(original);
    }
}

}  // namespace

void name_module(Program& program, const Language& language, const SubmissionRules& rules) {
    const auto is_test = [&](const ProgramFile& file) { return is_students_test(file, rules); };
    if (!std::ranges::all_of(program.files, is_test)) {
        leave_out(program, "a test", is_test);
    }
    ProgramFile* file = choose_module(program, language, rules);
    if (file == nullptr) {
        throw ValueError(
            fmt::format("this has only files that the problem provides; submit your own {}", rules.module));
    }
    if (language.naming == Naming::java) {
        name_java_module(program, *file, rules);
    } else {
        name_module_file(program, *file, language, rules);
    }
}

void prepare_library(Program& program, const Language& language, const SubmissionRules& rules) {
    if (language.naming == Naming::c || language.naming == Naming::java) {
        leave_out_copies(program, language);
    }
    const auto is_tested = [&](const ProgramFile& file) {
        return count_defined(rules.names_in_tests, file.contents, Syntax::braces) > 0;
    };
    std::vector<ProgramFile>& files = program.files;
    program.is_library = true;
    if (language.naming == Naming::c) {
        leave_out(program, "another program", [&](const ProgramFile& file) {
            return file.name != program.module_file && language.is_source(file.name) && defines_main(file) &&
                   (file.is_from_problem || !is_tested(file));
        });
        program.main_file = program.module_file;
        resolve_includes(program);
        return;
    }
    const bool is_java = language.naming == Naming::java;
    const Uses uses = is_java ? uses_by_java_type(files) : uses_by_import(files);
    std::set<std::size_t> used;
    for (std::size_t index = 0; index < files.size(); ++index) {
        const ProgramFile& file = files[index];
        if (is_java
                ? is_tested(file) || count_defined({program.module_class}, file.contents, Syntax::braces) > 0
                : file.name == program.module_file) {
            used.merge(reached_from(index, uses));
        }
    }
    // A scratch file with a syntax error is no fault of the module's.
    for (std::size_t index = 0; index < files.size(); ++index) {
        files[index].is_not_compiled =
            !used.empty() && !used.contains(index) && !(is_java && files[index].is_from_problem);
        if (is_java) {
            std::vector<std::string> unwanted_notes;
            name_after_public_type(files[index], unwanted_notes);
        }
    }
    program.main_file = is_java ? files.front().name : program.module_file;
    require_different_names(program);
}

void add_source_for_lone_header(CollectedFiles& collected, const LanguageTable& table,
                                const SubmissionRules& rules) {
    std::vector<CollectedFile>& files = collected.files;
    const bool is_cpp = rules.allowed.empty() || std::ranges::count(rules.allowed, "cpp") > 0;
    const auto header = std::ranges::find_if(files, [&](const CollectedFile& file) {
        return table.named(is_cpp ? "cpp" : "c").is_companion(file.name);
    });
    if (rules.module.empty() || header == files.end() ||
        std::ranges::any_of(files, [&](const CollectedFile& file) {
            return table.of_file(without_txt(file.name)) != nullptr;
        })) {
        return;
    }
    const std::string line = fmt::format("#include \"{}\"\n", header->name.filename().native());
    files.push_back({.name = fs::path(header->name).replace_extension(is_cpp ? ".cpp" : ".c"),
                     .size = {line.size()},
                     .contents = line});
    collected.is_lone_file = false;
}

void set_main_aside(Program& program) {
    for (ProgramFile& file : program.files) {
        if (!file.is_from_problem && defines_main(file)) {
            file.contents = with_name_replaced(file.contents, Syntax::braces, "main",
                                               fmt::format("unused_main_{}", &file - program.files.data()));
        }
    }
}

}  // namespace judge
