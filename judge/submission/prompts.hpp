// The text that a program prints to ask for input, as its source shows.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "judge/languages/language.hpp"

namespace judge {

/// In a string's text, this stands for what is only known when the program runs.
constexpr char gap = '\0';

/// One line of a prompt. Between its pieces may stand a short word or number, as in "Card 2: ".
struct Prompt {
    std::vector<std::string> pieces;
    bool starts_with_count = false;
    bool ends_with_count = false;
    bool is_argument = false;     ///< Of input() or question(), which the runtime can mark.
    bool may_be_heading = false;  ///< A line of its own, such as "Results:", that asks for nothing outright.

    /// How much of the start of `line` this is; 0 if it is not there.
    [[nodiscard]] std::size_t length_in(std::string_view line) const;

    [[nodiscard]] bool starts_a_line_of(std::string_view text) const;
};

/// The arguments of input(), and strings that read as a question and are printed just before a read.
std::vector<Prompt> find_prompts(const Program& program, const Language& language);

/// What a string literal prints, before, between and after its placeholders.
std::vector<std::string> pieces_of_literal(std::string_view literal);

/// "Enter a number" does, and "Invalid input" does not.
bool opens_with_a_request(const std::string& text);

/// Whether the text ends as a question does, as in "Name: ".
bool awaits_a_reply(std::string_view text);

/// Takes them from the start of each line, and drops a line that held nothing else.
std::string without_prompts(std::string_view output, const std::vector<Prompt>& prompts);

}  // namespace judge
