#include "judge/languages/hand_in.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "judge/base/encoding.hpp"
#include "judge/base/errors.hpp"
#include "judge/base/files.hpp"
#include "judge/base/words.hpp"
#include "judge/languages/entry_point.hpp"

namespace judge {
namespace {

constexpr int deepest = 16;
constexpr std::size_t most_files = 1000;

/// Links are passed over: one could lead to the reference solution.
void collect_files(const fs::path& folder, int depth, std::vector<fs::path>& files) {
    for (const fs::path& entry : visible_entries(folder)) {
        const fs::file_status status = fs::symlink_status(entry);
        if (fs::is_directory(status) && depth < deepest) {
            collect_files(entry, depth + 1, files);
        } else if (fs::is_regular_file(status)) {
            files.push_back(entry);
        }
    }
}

const Language& language_of(const fs::path& path, const std::vector<fs::path>& files,
                            const LanguageTable& table) {
    std::set<std::string> found;
    for (const fs::path& file : files) {
        if (const Language* language = table.of_file(file)) {
            found.insert(language->id);
        }
    }
    if (found.size() == 1) {
        return table.named(*found.begin());
    }
    if (!found.empty()) {
        throw InputError(
            path, fmt::format("this folder holds several languages ({}); name one file, or add --language",
                              join({found.begin(), found.end()}, ", ")));
    }
    if (lowercase(path.extension().native()) == ".zip") {
        throw InputError(path,
                         "this judge cannot open zips; unpack it, and name the folder or the source file");
    }
    std::vector<std::string> extensions;
    for (const Language& language : table.all()) {
        extensions.push_back(language.extensions.front());
    }
    throw InputError(
        path,
        fmt::format("found no source in a known language; use a file that ends in {}, or add --language",
                    join(extensions, ", ")));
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

void add_file(Program& program, const fs::path& file, const std::string& name, Bytes most) {
    const std::string bytes = read_input_file(file, most);
    DecodedText text = declares_other_encoding(bytes) ? DecodedText{.utf8 = bytes} : decode_text(bytes);
    if (!text.encoding.empty()) {
        const std::string subject = file == program.origin ? "" : file.filename().native() + " ";
        program.notes.push_back(fmt::format("{}read as {}", subject, text.encoding));
    }
    program.files.push_back({.name = name, .contents = std::move(text.utf8)});
}

}  // namespace

Program read_hand_in(const fs::path& path, const LanguageTable& table, const std::string& language_id,
                     Bytes most) {
    std::error_code error;
    const bool is_folder = fs::is_directory(path, error);
    std::vector<fs::path> files;
    if (is_folder) {
        collect_files(path, 0, files);
    } else {
        require_readable_file(path);
        files = {path};
    }
    const Language& language =
        language_id.empty() ? language_of(path, files, table) : table.named(language_id);
    if (is_folder) {
        std::erase_if(files, [&](const fs::path& file) {
            return !language.is_source(file) && !language.is_companion(file);
        });
        if (files.size() > most_files ||
            std::ranges::none_of(files, [&](const fs::path& file) { return language.is_source(file); })) {
            throw InputError(
                path, fmt::format("this folder should hold 1 to {} {} files; name the right folder or file",
                                  most_files, language.name));
        }
    }

    Program program{.origin = path, .language = language.id};
    for (const fs::path& file : files) {
        program.size.count += fs::file_size(file);
    }
    if (program.size > most) {
        return program;
    }
    for (const fs::path& file : files) {
        fs::path name = is_folder ? file.lexically_relative(path) : file.filename();
        if (!is_folder && !language.is_source(name)) {
            name.replace_extension(language.extensions.front());
        }
        add_file(program, file, working_name(name, language), most);
    }
    if (std::ranges::all_of(program.files,
                            [](const ProgramFile& file) { return trim(file.contents).empty(); })) {
        throw InputError(path, "this is empty; save your program, and try again");
    }
    find_entry_point(program, language);
    return program;
}

Program program_from_text(const Language& language, const std::string& text) {
    Program program{.language = language.id,
                    .size = {text.size()},
                    .files = {{.name = (language.java_naming ? "Main" : "main") + language.extensions.front(),
                               .contents = text}}};
    find_entry_point(program, language);
    return program;
}

}  // namespace judge
