// Small operations on names and sentences.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace judge {

constexpr bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

constexpr bool is_letter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

constexpr bool is_whitespace(char c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
}

std::string_view trim(std::string_view text);
std::string lowercase(std::string_view text);
std::string capitalised(std::string sentence);
std::string replace_all(std::string text, std::string_view from, std::string_view to);
std::string join(const std::vector<std::string>& parts, std::string_view separator);

/// A separator at the very end starts no further part.
std::vector<std::string> split(std::string_view text, char separator);

/// Splits at whitespace.
std::vector<std::string> split_words(std::string_view text);

/// Whether `word` is among the space-separated `words`.
bool is_one_of(std::string_view word, std::string_view words);

inline bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

/// Without the "(2)" that a browser adds to the stem of a file that it downloads again.
std::string without_copy_number(std::string stem);

/// "1 test", "2 tests".
std::string counted(std::size_t count, std::string_view noun);

/// "4711, 4712, 4713, 4714, 4715 and 20 more"
std::string some_of(std::vector<std::string> names);

/// Orders names with their numbers compared by value, so that "2" comes before "10".
bool naturally_before(std::string_view left, std::string_view right);

/// What to say after refusing `word`: the nearest of `known` if one is near, else all of them.
std::string suggest(std::string_view word, const std::vector<std::string>& known);

}  // namespace judge
