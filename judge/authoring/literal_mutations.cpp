#include "judge/authoring/literal_mutations.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cstdint>

#include "judge/base/words.hpp"
#include "judge/languages/tokens.hpp"

namespace judge {
namespace {

char changed_character(char c) {
    if (is_letter(c)) {
        return static_cast<char>(c ^ ('a' - 'A'));
    }
    if (is_digit(c)) {
        return c == '9' ? '8' : static_cast<char>(c + 1);
    }
    return 'X';
}

/// The length of the escape or placeholder that `text` starts with, or 0.
std::size_t length_to_keep(std::string_view text) {
    if (text.starts_with('\\')) {
        return 2;
    }
    if (text.starts_with('%')) {
        return text.find_first_not_of("0123456789.-+lhz", 1) + 1;
    }
    return text.starts_with('{') ? text.find('}') + 1 : 0;
}

}  // namespace

std::vector<std::string> mutations_of_number(std::string_view literal) {
    std::string plain(literal);
    std::erase_if(plain, [](char c) { return c == '_' || c == '\''; });
    const std::size_t digits = plain.find_last_not_of("uUlLfFdD") + 1;
    const std::string suffix = plain.substr(digits);
    const auto reads_as = [&](auto& number) {
        const auto [end, error] = std::from_chars(plain.data(), plain.data() + digits, number);
        return error == std::errc() && end == plain.data() + digits;
    };
    if (std::int64_t whole = 0; reads_as(whole)) {
        const auto above = static_cast<std::uint64_t>(whole) + 1;
        return {fmt::format("{}{}", above, suffix),
                whole == 0 ? "(-1)" : fmt::format("{}{}", whole - 1, suffix)};
    }
    if (double real = 0; reads_as(real)) {
        return {fmt::format("({} + 1)", literal), fmt::format("({} - 1)", literal)};
    }
    return {};
}

std::vector<std::string> mutations_of_string(std::string_view literal) {
    const auto start = static_cast<std::size_t>(inside_of(literal).data() - literal.data());
    const std::size_t end = start + inside_of(literal).size();
    std::vector<std::string> variants;
    const auto change = [&](std::size_t at) {
        variants.emplace_back(literal)[at] = changed_character(literal[at]);
    };

    bool in_word = false;
    for (std::size_t at = start; at < end;) {
        const std::size_t kept = length_to_keep(literal.substr(at, end - at));
        const bool is_word_part = kept == 0 && (is_letter(literal[at]) || is_digit(literal[at]));
        if (is_word_part && !in_word) {
            change(at);
        }
        in_word = is_word_part;
        at += std::max<std::size_t>(kept, 1);
    }
    if (!variants.empty()) {
        return variants;
    }
    // A character must stay one character.
    const bool is_one_character = end - start == (inside_of(literal).starts_with('\\') ? 2U : 1U);
    return {std::string(literal).replace(start, is_one_character ? end - start : 0, "X")};
}

}  // namespace judge
