#include "judge/submission/likely_prompts.hpp"

#include <algorithm>

#include "judge/base/words.hpp"
#include "judge/submission/prompts.hpp"

namespace judge {
namespace {

constexpr std::size_t longest_prompt = 200;

bool is_in_a_word(char c) {
    return is_letter(c) || (c & 0x80) != 0;
}

/// A line of a data file, without any key and quotes.
std::string value_in(std::string_view line) {
    constexpr std::string_view marks = " \t\r\"',";
    line.remove_prefix(line.find_first_of(":=") + 1);
    line.remove_prefix(std::min(line.find_first_not_of(marks), line.size()));
    return std::string(line.substr(0, line.find_last_not_of(marks) + 1));
}

}  // namespace

LikelyPrompts::LikelyPrompts(const Program& program, const Language& language) {
    for (const ProgramFile& file : program.files) {
        text_ += file.contents + "\n";
        const std::vector<Token> tokens = tokenize(file.contents, language.syntax());
        labels_.add(tokens);
        for (const Token& token : tokens) {
            if (token.kind == Token::Kind::quoted) {
                for (const std::string& line : split(join(pieces_of_literal(token.text), "\n"), '\n')) {
                    strings_.emplace(trim(line));
                }
            }
        }
    }
    for (const ProgramFile& file : program.data_files) {
        if (file.contents.size() <= kilobytes(64).count) {
            text_ += file.contents + "\n";
            std::ranges::transform(split(file.contents, '\n'), std::inserter(strings_, strings_.end()),
                                   value_in);
        }
    }
    std::erase_if(strings_, [](const std::string& text) { return text.size() < 2; });
}

std::string LikelyPrompts::removed_from(std::string_view output, std::string_view input, Reach reach,
                                        const std::function<bool(std::string_view)>& is_expected) const {
    std::string rest;
    while (!output.empty()) {
        const std::string_view whole = output.substr(0, std::min(output.find('\n'), output.size() - 1) + 1);
        std::string_view line = whole;
        while (true) {
            const std::size_t length = std::max(question_in(line, input), string_in(line, reach));
            const std::string_view prompt = trim(line.substr(0, length));
            if (length == 0 || is_expected(prompt) || labels_.end(prompt)) {
                break;
            }
            line.remove_prefix(std::min(line.find_first_not_of(" \t", length), line.size()));
        }
        rest += line.size() < whole.size() && trim(line).empty() ? "" : line;
        output.remove_prefix(whole.size());
    }
    return rest;
}

std::size_t LikelyPrompts::question_in(std::string_view line, std::string_view input) const {
    line = line.substr(0, longest_prompt);
    std::size_t length = 1;
    while (length <= line.size() && !awaits_a_reply(line.substr(0, length))) {
        ++length;
    }
    if (length > line.size()) {
        return 0;
    }
    length = std::min(line.find_first_not_of(":?>=", length), line.size());

    std::string letters(line.substr(0, length));
    std::ranges::replace_if(letters, std::not_fn(is_in_a_word), ' ');
    const std::vector<std::string> words =
        split_words(replace_all(replace_all(letters, "：", " "), "＞", " "));
    const auto is_own = [&](const std::string& word) { return contains(text_, word); };
    const auto is_known = [&](const std::string& word) { return is_own(word) || contains(input, word); };
    return std::ranges::any_of(words, is_own) && std::ranges::all_of(words, is_known) ? length : 0;
}

std::size_t LikelyPrompts::string_in(std::string_view line, Reach reach) const {
    std::size_t longest = 0;
    for (const std::string& text : strings_) {
        if (line.starts_with(text) && (reach == Reach::any_string || opens_with_a_request(text))) {
            const bool splits_a_word = text.size() < line.size() && is_letter(text.back()) &&
                                       line[text.size()] >= 'a' && line[text.size()] <= 'z';
            longest = splits_a_word ? longest : std::max(longest, text.size());
        }
    }
    return longest;
}

}  // namespace judge
