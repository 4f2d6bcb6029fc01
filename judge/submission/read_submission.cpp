#include "judge/submission/read_submission.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "judge/base/encoding.hpp"
#include "judge/base/errors.hpp"
#include "judge/base/words.hpp"
#include "judge/submission/entry_point.hpp"
#include "judge/submission/not_source.hpp"

namespace judge {
namespace {

constexpr std::size_t most_files = 1000;
constexpr std::size_t longest_name = 240;

bool is_allowed(const Language& language, const SubmissionRules& rules) {
    return rules.allowed.empty() || std::ranges::count(rules.allowed, language.id) > 0;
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

const Language& language_of(const CollectedFiles& collected, const LanguageTable& table,
                            const SubmissionRules& rules) {
    std::set<std::string> found;
    std::set<std::string> allowed;
    std::set<std::string> favoured;
    for (const CollectedFile& file : collected.files) {
        const Language* language = language_of_file(without_txt(file.name), table, rules);
        if (language == nullptr || is_disguised(file)) {
            continue;
        }
        found.insert(language->id);
        if (is_allowed(*language, rules)) {
            allowed.insert(language->id);
            if (is_called(without_txt(file.name), rules.preferred_name)) {
                favoured.insert(language->id);
            }
        }
    }
    for (std::set<std::string>* choice : {&favoured, &allowed, &found}) {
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

std::vector<CollectedFile> files_in(const Language& language, CollectedFiles& collected,
                                    const LanguageTable& table) {
    const auto is_source = [&](const CollectedFile& file) {
        return (collected.is_lone_file || language.is_source(without_txt(file.name))) && !is_disguised(file);
    };
    if (std::ranges::none_of(collected.files, is_source)) {
        throw ValueError(
            collected.is_lone_file
                ? describe_non_sources(collected.files)
                : fmt::format("this has no {} source file; leave out --language", language.name));
    }
    std::vector<CollectedFile> files;
    std::vector<fs::path> others;
    for (CollectedFile& file : collected.files) {
        if (is_source(file) || language.is_companion(without_txt(file.name))) {
            files.push_back(std::move(file));
        } else if (table.of_file(without_txt(file.name)) != nullptr) {
            collected.notes.push_back(
                fmt::format("left out {}, which is not {}", file.name.native(), language.name));
        } else {
            others.push_back(file.name);
        }
    }
    for (const fs::path& name : others) {
        if (std::ranges::any_of(files, [&](const CollectedFile& file) {
                return contains(file.contents, name.filename().native() + '"') ||
                       contains(file.contents, name.filename().native() + "'");
            })) {
            collected.notes.push_back(fmt::format(
                "left out {}: the program refers to it, but only source files are used", name.native()));
        }
    }
    if (files.size() > most_files) {
        throw ValueError(fmt::format("this has more than {} {} files; submit only the program", most_files,
                                     language.name));
    }
    return files;
}

std::vector<std::string> in_other_languages(const Language& language, const CollectedFiles& collected,
                                            const LanguageTable& table) {
    std::vector<std::string> names;
    for (const CollectedFile& file : collected.files) {
        const fs::path name = without_txt(file.name);
        if (const Language* other = table.of_file(name);
            !collected.is_lone_file && other != nullptr && !other->yields && !language.is_source(name)) {
            names.push_back(file.name);
        }
    }
    return names;
}

void unwrap(std::vector<CollectedFile>& files, std::vector<std::string>& notes) {
    fs::path wrapper = files.front().name.parent_path();
    while (!wrapper.empty() && !std::ranges::all_of(files, [&](const CollectedFile& file) {
        return is_within(file.name, wrapper);
    })) {
        wrapper = wrapper.parent_path();
    }
    // A package is imported by its folder's name.
    const auto imports_it = [&](const CollectedFile& file) {
        return contains(file.contents, "from " + wrapper.filename().native()) ||
               contains(file.contents, "import " + wrapper.filename().native() + ".");
    };
    if (!wrapper.empty() && std::ranges::any_of(files, imports_it)) {
        wrapper = wrapper.parent_path();
    }
    if (!wrapper.empty()) {
        notes.push_back(fmt::format("found the program in {}/", wrapper.native()));
        for (CollectedFile& file : files) {
            file.name = file.name.lexically_relative(wrapper);
        }
    }
}

/// The student's own name where it is safe, so that messages use it. No tool may take it for an option.
std::string working_name(const fs::path& relative, const Language& language) {
    std::string stem = decode_text((relative.parent_path() / relative.stem()).native()).utf8;
    std::ranges::replace_if(
        stem, [](char c) { return static_cast<unsigned char>(c) < ' ' || c == '\\'; }, '_');
    if (stem.starts_with('-') || stem.starts_with('@') || stem.starts_with('+')) {
        stem.front() = '_';
    }
    const std::string extension = relative.extension();
    return stem + (language.is_source(relative) ? lowercase(extension) : extension);
}

/// A line such as "# coding: latin-1" would make Python misread a converted copy.
bool declares_other_encoding(std::string_view bytes) {
    std::vector<std::string> lines = split(lowercase(bytes.substr(0, kilobytes(1).count)), '\n');
    lines.resize(2);
    return std::ranges::any_of(lines, [](const std::string& line) {
        const auto has = [&](const char* word) { return line.find(word) != std::string::npos; };
        return line.starts_with('#') && (has("coding:") || has("coding=")) && !has("utf") && !has("ascii");
    });
}

void add_file(Program& program, const CollectedFile& file, const Language& language, bool is_alone) {
    DecodedText text = language.naming == Naming::python && declares_other_encoding(file.contents)
                           ? DecodedText{.utf8 = file.contents}
                           : decode_text(file.contents);
    if (!text.encoding.empty()) {
        program.notes.push_back(
            fmt::format("{}read as {}", is_alone ? "" : file.name.native() + " ", text.encoding));
    }
    if (contains(text.utf8, "\r") && !contains(text.utf8, "\n")) {
        text.utf8 = with_unix_newlines(text.utf8);
        program.notes.push_back(
            fmt::format("the lines of {} end in CR alone, which is read as LF", file.name.native()));
    } else if (language.needs_lf && contains(text.utf8, "\r\n")) {
        text.utf8 = replace_all(text.utf8, "\r\n", "\n");
        program.notes.push_back(
            fmt::format("the lines of {} end in CRLF, which is read as LF", file.name.native()));
    }
    fs::path name = without_txt(file.name);
    if (name != file.name) {
        program.notes.push_back(
            fmt::format("{} was used as {}", file.name.filename().native(), name.filename().native()));
    }
    if (is_alone && !language.is_source(name)) {
        name.replace_extension(language.extensions.front());
    }
    if (std::ranges::any_of(name, [](const std::string& part) { return part.size() > longest_name; })) {
        throw ValueError(fmt::format("the name {:.40}... is too long; rename it", name.native()));
    }
    program.files.push_back(
        {.name = working_name(name, language), .contents = std::move(text.utf8), .own_name = file.name});
}

/// Adds the problem's sources and headers, or else its other files. They win over the program's own.
void add_included(Program& program, const Language& language, const SubmissionRules& rules, bool wants_code) {
    for (const auto& [id, files] : rules.included) {
        for (const ProgramFile& file : id.empty() || id == language.id ? files : std::vector<ProgramFile>()) {
            if (wants_code == (language.is_source(file.name) || language.is_companion(file.name))) {
                std::erase_if(program.files, [&](const ProgramFile& own) { return own.name == file.name; });
                program.files.emplace_back(file).is_not_compiled = !wants_code;
            }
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
void drop_unused(Program& program) {
    const auto is_unused = [](const ProgramFile& file) {
        return file.is_not_compiled && !file.is_from_problem;
    };
    for (const ProgramFile& file : program.files) {
        if (is_unused(file)) {
            program.notes.push_back(fmt::format(
                "left out {} to stay within the source limit; no file imports it", file.own_name));
        }
    }
    std::erase_if(program.files, is_unused);
}

std::string entry_point_of(const Program& program, const SubmissionRules& rules) {
    const auto driver = std::ranges::find_if(program.files, [](const ProgramFile& file) {
        return file.is_from_problem && is_called(file.name, "main");
    });
    return driver == program.files.end() ? rules.entry_point : driver->name;
}

}  // namespace

SubmissionRules submission_rules(const Problem& problem, const std::string& language) {
    return {.language = language,
            .allowed = problem.allowed_languages,
            .size_limit = problem.limits.source,
            .preferred_name = problem.id,
            .included = problem.included};
}

Program read_submission(const fs::path& path, const LanguageTable& table, const SubmissionRules& rules) try {
    Program program = program_from(collect_files(path, table, rules.largest_read()), table, rules);
    program.origin = path;
    return program;
} catch (const ValueError& error) {
    throw InputError(path, error.what());
}

Program program_from(CollectedFiles collected, const LanguageTable& table, const SubmissionRules& rules) {
    const Language& language =
        rules.language.empty() ? language_of(collected, table, rules) : table.named(rules.language);
    if (!is_allowed(language, rules)) {
        throw ValueError(fmt::format("this problem does not allow {}; write your program in {}",
                                     language.name, join(rules.allowed, " or ")));
    }
    Program program{.language = language.id,
                    .other_programs = in_other_languages(language, collected, table)};
    std::vector<CollectedFile> files = files_in(language, collected, table);
    program.notes = std::move(collected.notes);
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
    unwrap(files, program.notes);
    for (const CollectedFile& file : files) {
        add_file(program, file, language, collected.is_lone_file);
    }
    if (std::ranges::all_of(program.files,
                            [](const ProgramFile& file) { return trim(file.contents).empty(); })) {
        throw ValueError("this file is empty; save your program, and try again");
    }
    add_included(program, language, rules, true);
    find_entry_point(program, language,
                     {.preferred_name = rules.preferred_name, .entry_point = entry_point_of(program, rules)});
    add_included(program, language, rules, false);
    if (own_size(program) > rules.size_limit && language.naming != Naming::c) {
        drop_unused(program);
    }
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
