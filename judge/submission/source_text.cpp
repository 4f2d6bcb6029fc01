#include "judge/submission/source_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "judge/base/encoding.hpp"
#include "judge/base/errors.hpp"
#include "judge/base/words.hpp"
#include "judge/languages/tokens.hpp"

namespace judge {
namespace {

constexpr std::size_t longest_name = 240;

/// A line such as "# coding: latin-1" would make Python misread a converted copy.
bool declares_other_encoding(std::string_view bytes) {
    std::vector<std::string> lines = split(lowercase(bytes.substr(0, kilobytes(1).count)), '\n');
    lines.resize(2);
    return std::ranges::any_of(lines, [](const std::string& line) {
        const auto has = [&](const char* word) { return line.find(word) != std::string::npos; };
        return line.starts_with('#') && (has("coding:") || has("coding=")) && !has("utf") && !has("ascii");
    });
}

bool encoding_matters(const std::string& text, const Language& language) {
    // In some code pages a letter can end in the byte of a backslash, which joins the next line to a comment.
    const auto may_join_lines = [](const std::string& line) {
        return trim(line).ends_with('\\') && !is_ascii(line);
    };
    return !is_ascii(without_comments(text, language.syntax())) ||
           std::ranges::any_of(split(text, '\n'), may_join_lines);
}

std::string with_usable_line_ends(std::string text, const fs::path& name, const Language& language,
                                  std::vector<std::string>& notes) {
    if (contains(text, "\r") && !contains(text, "\n")) {
        notes.push_back(fmt::format("the lines of {} end in CR alone, which is read as LF", name.native()));
        return with_unix_newlines(text);
    }
    if (language.needs_lf && contains(text, "\r\n")) {
        notes.push_back(fmt::format("the lines of {} end in CRLF, which is read as LF", name.native()));
        return replace_all(text, "\r\n", "\n");
    }
    return text;
}

}  // namespace

void add_source(Program& program, const CollectedFile& file, const Language& language,
                const std::string& encoding, bool is_alone) {
    DecodedText text = language.naming == Naming::python && declares_other_encoding(file.contents)
                           ? DecodedText{.utf8 = file.contents}
                           : decode_text(file.contents, encoding);
    if (!text.encoding.empty()) {
        program.notes.push_back(fmt::format("{}read as {}{}", is_alone ? "" : file.name.native() + " ",
                                            text.encoding, text.is_guess ? ", which is a guess" : ""));
    }
    text.utf8 = with_usable_line_ends(std::move(text.utf8), file.name, language, program.notes);
    const bool rests_on_guess = text.is_guess && encoding_matters(text.utf8, language);

    fs::path name = without_txt(file.name);
    if (name != file.name) {
        program.notes.push_back(
            fmt::format("{} was used as {}", file.name.filename().native(), name.filename().native()));
    }
    if (language.is_source(name)) {
        name.replace_extension(lowercase(name.extension().native()));
    } else if (is_alone || name.extension() == ".C") {
        name.replace_extension(language.extensions.front());
    }
    if (std::ranges::any_of(name, [](const std::string& part) { return part.size() > longest_name; })) {
        throw ValueError(fmt::format("the name {:.40}... is too long; rename it", name.native()));
    }
    program.files.push_back({.name = safe_name(name),
                             .contents = std::move(text.utf8),
                             .own_name = file.name,
                             .guessed_encoding = rests_on_guess ? text.encoding : ""});
}

std::string safe_name(const fs::path& relative) {
    std::string name = decode_name(relative.native());
    std::ranges::replace_if(
        name, [](char c) { return static_cast<unsigned char>(c) < ' ' || c == '\\'; }, '_');
    if (name.starts_with('-') || name.starts_with('@') || name.starts_with('+')) {
        name.front() = '_';
    }
    return name;
}

void remove_copy_numbers(std::vector<ProgramFile>& files) {
    const auto plain_name = [](const ProgramFile& file) {
        const fs::path name = file.name;
        const std::string stem(trim(without_copy_number(name.stem())));
        return stem.empty() ? name : name.parent_path() / (stem + name.extension().native());
    };
    std::map<fs::path, int> claims;
    for (const ProgramFile& file : files) {
        ++claims[plain_name(file)];
    }
    for (ProgramFile& file : files) {
        file.name = claims[plain_name(file)] == 1 ? plain_name(file).native() : file.name;
    }
}

}  // namespace judge
