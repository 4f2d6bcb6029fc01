#include "judge/submission/read_submission.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "judge/base/errors.hpp"
#include "judge/base/files.hpp"
#include "judge/base/words.hpp"
#include "judge/languages/tokens.hpp"
#include "judge/submission/data_files.hpp"
#include "judge/submission/definitions.hpp"
#include "judge/submission/entry_point.hpp"
#include "judge/submission/module.hpp"
#include "judge/submission/not_source.hpp"
#include "judge/submission/notebook.hpp"
#include "judge/submission/provided_files.hpp"
#include "judge/submission/source_text.hpp"

namespace judge {
namespace {

constexpr std::size_t most_files = 1000;

bool is_allowed(const Language& language, const SubmissionRules& rules) {
    return rules.allowed.empty() || std::ranges::count(rules.allowed, language.id) > 0;
}

/// To GCC a .C file is C++, but on Windows it is as often C with a name in capitals.
bool is_cpp_with_capital_c(const CollectedFile& file) {
    return without_txt(file.name).extension() == ".C" &&
           std::ranges::any_of(tokenize(file.contents, Syntax::braces), [](const Token& token) {
               return is_one_of(token.text, ":: namespace class template cout cin");
           });
}

/// Where languages share an extension, the one that the problem allows.
const Language* language_of_file(const fs::path& name, const LanguageTable& table,
                                 const SubmissionRules& rules) {
    const Language* usual = table.of_file(name);
    const auto other = std::ranges::find_if(table.all(), [&](const Language& language) {
        return language.is_source(name) && is_allowed(language, rules);
    });
    return usual == nullptr || is_allowed(*usual, rules) || other == table.all().end() ? usual : &*other;
}

/// The name that tells the file's language, which for a .C file depends on all of them.
fs::path telling_name(const CollectedFile& file, bool capital_c_is_cpp) {
    fs::path name = without_txt(file.name);
    return capital_c_is_cpp && name.extension() == ".C" ? name.replace_extension(".cpp") : name;
}

bool is_test_script(const CollectedFile& file) {
    return has_test_name(file.name) || is_surely_tooling({.name = file.name, .contents = file.contents});
}

const Language& language_of(const CollectedFiles& collected, const LanguageTable& table,
                            const SubmissionRules& rules) {
    std::set<std::string> found;
    std::set<std::string> allowed;
    std::set<std::string> favoured;
    std::set<std::string> outside_tests;
    const bool has_cpp = std::ranges::any_of(collected.files, is_cpp_with_capital_c);
    for (const CollectedFile& file : collected.files) {
        const Language* language = language_of_file(telling_name(file, has_cpp), table, rules);
        if (language == nullptr || is_disguised(file)) {
            continue;
        }
        found.insert(language->id);
        if (is_allowed(*language, rules)) {
            allowed.insert(language->id);
            if (collected.files.size() > 1 && !is_test_script(file)) {
                outside_tests.insert(language->id);
            }
            if (is_called(without_txt(file.name), rules.preferred_name)) {
                favoured.insert(language->id);
            }
        }
    }
    for (std::set<std::string>* choice : {&favoured, &allowed, &outside_tests, &found}) {
        if (found.size() > 1) {
            std::erase_if(*choice, [&](const std::string& id) { return table.named(id).yields; });
        }
        if (choice->size() == 1) {
            return table.named(*choice->begin());
        }
    }
    if (found.empty()) {
        throw ValueError(describe_non_sources(collected.files));
    }
    throw ValueError(
        fmt::format("this has files in several languages ({}); submit one program, or add --language",
                    join({found.begin(), found.end()}, ", ")));
}

struct SortedFiles {
    std::vector<CollectedFile> code;
    std::vector<CollectedFile> data;
    std::vector<std::string> other_programs;  ///< In other languages.
};

SortedFiles sort_files(const Language& language, CollectedFiles& collected, const LanguageTable& table) {
    const auto is_source = [&](const CollectedFile& file) {
        return (collected.is_lone_file || language.is_source(telling_name(file, language.id == "cpp"))) &&
               !is_disguised(file);
    };
    if (std::ranges::none_of(collected.files, is_source)) {
        throw ValueError(
            collected.is_lone_file
                ? describe_non_sources(collected.files)
                : fmt::format("this has no {} source file; leave out --language", language.name));
    }
    SortedFiles sorted;
    for (CollectedFile& file : collected.files) {
        if (is_source(file) || language.is_companion(without_txt(file.name))) {
            sorted.code.push_back(std::move(file));
        } else if (const Language* other = table.of_file(without_txt(file.name))) {
            collected.notes.push_back(
                fmt::format("left out {}, which is not {}", file.name.native(), language.name));
            collected.left_out.push_back(file.name);
            if (!other->yields && other != &language && !is_test_script(file)) {
                sorted.other_programs.push_back(file.name);
            }
        } else {
            sorted.data.push_back(std::move(file));
        }
    }
    if (sorted.code.size() > most_files) {
        throw ValueError(fmt::format("this has more than {} {} files; submit only the program", most_files,
                                     language.name));
    }
    return sorted;
}

fs::path folder_around(const std::vector<CollectedFile>& files, fs::path folder) {
    while (!folder.empty() && !std::ranges::all_of(files, [&](const CollectedFile& file) {
        return is_within(file.name, folder);
    })) {
        folder = folder.parent_path();
    }
    return folder;
}

/// Takes off the folders that hold the whole project. A problem's own code expects the sources at the top.
void unwrap(SortedFiles& files, bool joins_problems_code, std::vector<std::string>& notes) {
    fs::path wrapper = folder_around(files.code, files.code.front().name.parent_path());
    // A package is imported by its folder's name.
    const auto imports_it = [&](const CollectedFile& file) {
        return contains(file.contents, "from " + wrapper.filename().native()) ||
               contains(file.contents, "import " + wrapper.filename().native() + ".");
    };
    if (!wrapper.empty() && std::ranges::any_of(files.code, imports_it)) {
        wrapper = wrapper.parent_path();
    }
    // Java finds a package's resources by those folders too.
    const auto is_in_its_package = [&](const CollectedFile& file) {
        const std::string name = wrapper.filename();
        return std::ranges::any_of(split(file.contents, '\n'), [&](const std::string& line) {
            return line.starts_with("package ") && contains(line, name);
        });
    };
    while (!wrapper.empty() && !files.data.empty() && is_in_its_package(files.code.front())) {
        wrapper = wrapper.parent_path();
    }
    wrapper = joins_problems_code ? wrapper : folder_around(files.data, wrapper);
    if (wrapper.empty()) {
        return;
    }
    notes.push_back(fmt::format("found the program in {}/", wrapper.native()));
    for (std::vector<CollectedFile>* list : {&files.code, &files.data}) {
        for (CollectedFile& file : *list) {
            file.name = is_within(file.name, wrapper) ? file.name.lexically_relative(wrapper) : file.name;
        }
    }
}

Bytes own_size(const Program& program) {
    Bytes size;
    for (const ProgramFile& file : program.files) {
        size.count += file.is_from_problem ? 0 : file.contents.size();
    }
    return size;
}

/// They are usually kept, in case the program reaches them in a way that we do not see.
void drop_unused(Program& program, std::vector<fs::path>& left_out) {
    const auto is_unused = [](const ProgramFile& file) {
        return file.is_not_compiled && !file.is_from_problem;
    };
    for (const ProgramFile& file : program.files) {
        if (is_unused(file)) {
            left_out.emplace_back(file.own_name);
            program.notes.push_back(fmt::format(
                "left out {} to stay within the source limit; no file imports it", file.own_name));
        }
    }
    std::erase_if(program.files, is_unused);
}

std::set<std::string> names_in_tests_of(const Problem& problem) {
    std::set<std::string> names;
    for (const Test& test : problem.tests) {
        add_names_in(test.stimulus.call.setup + "\n" + test.stimulus.call.expression, Syntax::braces, names);
    }
    for (const ProgramFile& file : problem.unit_files) {
        add_names_in(file.contents, file.name.ends_with(".py") ? Syntax::python : Syntax::braces, names);
        // A file of doctests can have the module's own name.
        if (fs::path(file.name).stem() != fs::path(problem.module).filename()) {
            names.insert(file.name);
        }
    }
    for (const std::string& name : std::set(names)) {
        names.insert(in_camel_case(name));
    }
    return names;
}

bool has_input(const Test& test) {
    if (test.input.empty()) {
        return !trim(test.stimulus.input).empty();
    }
    std::error_code unreadable;
    return fs::file_size(test.input, unreadable) > std::string_view("\r\n").size() ||
           !trim(try_read_file(test.input).value_or("")).empty();
}

/// For what was guessed about the files that the program turned out to use.
void doubt_guesses(Program& program, const std::vector<std::string>& in_other_languages) {
    if (!program.guessed_encoding().empty()) {
        program.doubts.insert({.kind = Doubt::Kind::guessed_encoding,
                               .cause = "the source is not saved as UTF-8, so its encoding was guessed"});
    }
    if (!in_other_languages.empty()) {
        const auto main = std::ranges::find(program.files, program.main_file, &ProgramFile::name);
        program.doubts.insert(
            other_program_doubt((main == program.files.end() ? program.files.front() : *main).own_name,
                                in_other_languages.front()));
    }
}

}  // namespace

SubmissionRules submission_rules(const Problem& problem, const std::string& language) {
    return {
        .language = language,
        .allowed = problem.allowed_languages,
        .size_limit = problem.limits.source,
        .preferred_name = problem.module.empty() ? problem.id : fs::path(problem.module).filename().native(),
        .entry_point = problem.main,
        .included = problem.included,
        .encoding = problem.encoding,
        .has_input = problem.tests.empty() || std::ranges::any_of(problem.tests, has_input),
        .has_own_build = problem.has_own_build,
        .is_library = problem.is_library(),
        .module = problem.module,
        .names_in_tests = names_in_tests_of(problem)};
}

Program read_submission(const fs::path& path, const LanguageTable& table, const SubmissionRules& rules) try {
    Program program = program_from(collect_files(path, table, rules.largest_read()), table, rules);
    program.origin = path;
    return program;
} catch (const ValueError& error) {
    throw InputError(path, error.what());
}

Program program_from(CollectedFiles collected, const LanguageTable& table, const SubmissionRules& rules) {
    convert_notebooks(collected, table, rules);
    add_source_for_lone_header(collected, table, rules);
    const Language& language =
        rules.language.empty() ? language_of(collected, table, rules) : table.named(rules.language);
    if (!is_allowed(language, rules)) {
        throw ValueError(fmt::format("this problem does not allow {}; write your program in {}",
                                     language.name, join(rules.allowed, " or ")));
    }
    SortedFiles sorted = sort_files(language, collected, table);
    const std::vector<CollectedFile>& files = sorted.code;
    Program program{
        .language = language.id, .other_programs = sorted.other_programs, .notes = collected.notes};
    program.keeps_its_names = rules.has_own_build;
    if (const CollectedFile& largest = *std::ranges::max_element(files, {}, &CollectedFile::size);
        largest.size > rules.largest_read()) {
        // In C every source is linked. Elsewhere the program may not even use this one.
        if (files.size() > 1 && language.naming != Naming::c) {
            throw ValueError(fmt::format("{} is far over the source limit of {}; leave it out, or shorten it",
                                         largest.name.native(), format_bytes(rules.size_limit)));
        }
        program.size = largest.size;
        return program;
    }
    sorted.data.resize(rules.keeps_data ? sorted.data.size() : 0);
    keep_only_data(sorted.data, files, collected.left_out);
    add_named_folders(sorted.data, files, rules.keeps_data ? collected.folders : std::vector<fs::path>());
    unwrap(sorted, rules.included.contains("") || rules.included.contains(language.id), program.notes);
    for (const CollectedFile& file : files) {
        add_source(program, file, language, rules.encoding, collected.is_lone_file);
    }
    remove_copy_numbers(program.files);
    if (std::ranges::all_of(program.files,
                            [](const ProgramFile& file) { return trim(file.contents).empty(); })) {
        throw ValueError("this file is empty; save your program, and try again");
    }
    if (!rules.module.empty()) {
        name_module(program, language, rules);
    }
    add_included(program, language, rules, true);
    if (rules.is_library) {
        prepare_library(program, language, rules);
    } else {
        choose_entry_point(program, language, rules);
    }
    add_included(program, language, rules, false);
    if (own_size(program) > rules.size_limit && language.naming != Naming::c) {
        drop_unused(program, collected.left_out);
    }
    std::erase_if(sorted.data, [&](const CollectedFile& file) {
        return rules.has_own_build && rules.is_provided(file.name, language);
    });
    add_data_files(program, sorted.data);
    doubt_left_out_files(program, language, collected.left_out);
    doubt_build_files(program);
    doubt_guesses(program, sorted.other_programs);
    program.size = own_size(program);
    return program;
}

Program program_from_text(const Language& language, const std::string& text) {
    Program program{
        .language = language.id,
        .size = {text.size()},
        .files = {{.name = (language.naming == Naming::java ? "Main" : "main") + language.extensions.front(),
                   .contents = text}}};
    find_entry_point(program, language, {});
    return program;
}

}  // namespace judge
