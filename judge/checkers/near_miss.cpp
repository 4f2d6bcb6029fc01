#include "judge/checkers/near_miss.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <vector>

#include "judge/base/encoding.hpp"
#include "judge/base/words.hpp"
#include "judge/checkers/compare.hpp"

namespace judge {
namespace {

bool matches(const Comparison& comparison, std::string_view answer, std::string_view output) {
    return !compare(comparison, memory_file(answer), memory_file(output));
}

/// "123" for "1 2 3" lacks its spaces, but "1 23" for "12 3" has other numbers.
bool differ_only_in_whitespace(std::string_view answer, std::string_view output) {
    const auto skip_gap = [](std::string_view& text) {
        const auto length =
            static_cast<std::size_t>(std::ranges::find_if_not(text, is_whitespace) - text.begin());
        text.remove_prefix(length);
        return length > 0;
    };
    for (char previous = ' ';; answer.remove_prefix(1), output.remove_prefix(1)) {
        const bool answer_has_gap = skip_gap(answer);
        const bool output_has_gap = skip_gap(output);
        if (answer.empty() || output.empty()) {
            return answer.empty() && output.empty();
        }
        if (answer.front() != output.front() ||
            (output_has_gap && !answer_has_gap && is_digit(previous) && is_digit(output.front()))) {
            return false;
        }
        previous = output.front();
    }
}

/// The same text for every way to write one number, however long; a word that is no number stays as it is.
std::string plain_number(std::string_view word) {
    std::string_view rest = word.substr(word.starts_with('-') || word.starts_with('+') ? 1 : 0);
    long exponent = 0;
    if (const std::size_t e = rest.find_first_of("eE"); e != std::string_view::npos) {
        const std::string_view power = rest.substr(e + (rest.substr(e + 1).starts_with('+') ? 2 : 1));
        int written = 0;
        if (const auto [end, error] = std::from_chars(power.begin(), power.end(), written);
            error != std::errc() || end != power.end()) {
            return std::string(word);
        }
        exponent = written;
        rest = rest.substr(0, e);
    }
    std::string digits(rest);
    const std::size_t point = std::min(digits.find('.'), digits.size());
    digits.erase(point, 1);
    if (digits.empty() || !std::ranges::all_of(digits, is_digit)) {
        return std::string(word);
    }
    const std::size_t first = digits.find_first_not_of('0');
    if (first == std::string::npos) {
        return "0";
    }
    return fmt::format("{}.{}e{}", word.starts_with('-') ? "-" : "",
                       digits.substr(first, digits.find_last_not_of('0') + 1 - first),
                       exponent + static_cast<long>(point) - static_cast<long>(first));
}

std::string with_plain_numbers(std::string_view text) {
    const auto is_word_part = [](char c) {
        return is_digit(c) || is_letter(c) || c == '.' || c == '-' || c == '+';
    };
    std::string result;
    while (!text.empty()) {
        const std::string_view word(text.begin(), std::ranges::find_if_not(text, is_word_part));
        // A full stop ends a sentence.
        const std::string_view number = word.substr(0, word.find_last_not_of('.') + 1);
        result += number.empty() ? std::string(1, text.front()) : plain_number(number);
        text.remove_prefix(std::max<std::size_t>(number.size(), 1));
    }
    return result;
}

std::string with_decimal_points(std::string text) {
    for (std::size_t at = 1; at + 1 < text.size(); ++at) {
        text[at] = text[at] == ',' && is_digit(text[at - 1]) && is_digit(text[at + 1]) ? '.' : text[at];
    }
    return text;
}

std::vector<std::string_view> lines_of(std::string_view text, const Comparison& comparison) {
    std::vector<std::string_view> lines;
    for (text = text.substr(0, text.find_last_not_of(" \t\r\n") + 1); !text.empty();) {
        const std::string_view line = text.substr(0, text.find('\n'));
        lines.push_back(line.substr(0, line.find_last_not_of(" \t\r") + 1));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
    }
    if (comparison.kind == Comparison::Kind::unordered) {
        std::ranges::sort(lines);
    }
    return lines;
}

bool is_part_of(const std::vector<std::string_view>& part, const std::vector<std::string_view>& whole) {
    auto next = part.begin();
    for (const std::string_view line : whole) {
        next += next != part.end() && *next == line ? 1 : 0;
    }
    return next == part.end() && part.size() < whole.size();
}

/// As whole words.
bool stands_in(std::string_view text, std::string_view part) {
    const auto is_word_part = [&](std::size_t at) {
        return at < text.size() && (is_letter(text[at]) || is_digit(text[at]) || (text[at] & 0x80) != 0);
    };
    for (std::size_t at = text.find(part); at != std::string_view::npos; at = text.find(part, at + 1)) {
        if (!is_word_part(at - 1) && !is_word_part(at + part.size())) {
            return true;
        }
    }
    return false;
}

}  // namespace

std::optional<Diagnosis> near_miss_in_form(const Comparison& comparison, const std::string& answer,
                                           const std::string& output) {
    if (differ_only_in_whitespace(replace_all(answer, "\u00a0", " "), replace_all(output, "\u00a0", " "))) {
        return Diagnosis::whitespace;
    }
    if (matches(comparison, fold_case(answer), fold_case(output))) {
        return Diagnosis::letter_case;
    }
    if (matches(comparison, answer, with_decimal_points(output)) ||
        matches(comparison, with_plain_numbers(answer), with_plain_numbers(output))) {
        return Diagnosis::number_format;
    }
    const Comparison any_order{.kind = Comparison::Kind::unordered};
    return lines_of(answer, any_order) == lines_of(output, any_order) ? std::optional(Diagnosis::line_order)
                                                                      : std::nullopt;
}

std::optional<Diagnosis> near_miss_in_length(const Comparison& comparison, const std::string& answer,
                                             const std::string& output) {
    const std::vector<std::string_view> wanted = lines_of(answer, comparison);
    const std::vector<std::string_view> printed = lines_of(output, comparison);
    if (is_part_of(printed, wanted)) {
        return Diagnosis::missing_output;
    }
    return is_part_of(wanted, printed) ? std::optional(Diagnosis::extra_output) : std::nullopt;
}

bool is_taken_from_input(std::string_view input, std::string_view answer, std::string_view output,
                         Diagnosis diagnosis) {
    if (trim(output) != trim(answer) && stands_in(input, trim(output))) {
        return true;
    }
    const std::vector<std::string> wanted = split_words(answer);
    const std::vector<std::string> printed = split_words(output);
    const auto [right, wrong] = std::ranges::mismatch(wanted, printed);
    return diagnosis == Diagnosis::letter_case && wrong != printed.end() && stands_in(input, *wrong);
}

}  // namespace judge
