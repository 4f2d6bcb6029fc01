#include "judge/checkers/in_order.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <cstring>
#include <limits>
#include <string>

#include "judge/base/words.hpp"
#include "judge/checkers/decimals.hpp"

namespace judge {
namespace {

std::size_t shared_length(std::string_view left, std::string_view right) {
    constexpr std::size_t block = 16;
    std::size_t length = 0;
    while (length + block <= std::min(left.size(), right.size()) &&
           std::memcmp(&left[length], &right[length], block) == 0) {
        length += block;
    }
    return static_cast<std::size_t>(std::ranges::mismatch(left.substr(length), right.substr(length)).in1 -
                                    left.begin());
}

/// Moves both past the bytes that they share, and returns the last of those.
std::optional<char> skip_common(ByteReader& answer, ByteReader& output) {
    std::optional<char> last;
    while (true) {
        const std::string_view left = answer.peek();
        const std::string_view right = output.peek();
        const std::size_t shared = shared_length(left, right);
        if (shared == 0) {
            return last;
        }
        last = left[shared - 1];
        answer.skip(shared);
        output.skip(shared);
    }
}

bool at_line_end(ByteReader& reader) {
    return reader.at_end() || reader.peek().front() == '\n';
}

bool at_token_end(ByteReader& reader) {
    return reader.at_end() || is_whitespace(reader.peek().front());
}

bool at_same_byte(ByteReader& answer, ByteReader& output) {
    return !answer.at_end() && !output.at_end() && answer.peek().front() == output.peek().front();
}

Difference difference_here(const ByteReader& answer, const ByteReader& output) {
    return {.in_answer = answer.offset(), .in_output = output.offset()};
}

/// For two readers that stand between lines or tokens, and cannot go on together.
std::optional<Difference> difference_in_length(ByteReader& answer, ByteReader& output) {
    if (answer.at_end() && output.at_end()) {
        return std::nullopt;
    }
    Difference difference = difference_here(answer, output);
    if (output.at_end()) {
        difference.kind = Difference::Kind::ends_early;
    } else if (answer.at_end()) {
        difference.kind = Difference::Kind::goes_on;
    }
    return difference;
}

/// The token at hand, clipped just past the longest number.
std::string_view peek_token(ByteReader& reader) {
    const std::string_view bytes = reader.peek(longest_number + 1).substr(0, longest_number + 1);
    return {bytes.begin(), std::ranges::find_if(bytes, is_whitespace)};
}

bool is_close(double expected, double actual, double tolerance) {
    // An error of exactly the tolerance must pass, though neither number is exact in binary.
    constexpr double rounding = 4 * std::numeric_limits<double>::epsilon();
    return std::abs(actual - expected) <= (tolerance + rounding) * std::max(1.0, std::abs(expected));
}

bool is_close(double expected, double actual, const TokenRules& rules) {
    const double error = std::abs(actual - expected);
    return error <= rules.absolute_tolerance.value_or(-1) ||
           (rules.relative_tolerance && error <= *rules.relative_tolerance * std::abs(expected));
}

template <typename Tolerance>
bool are_close(std::string_view expected_text, std::string_view actual_text, const Tolerance& tolerance) {
    const std::optional<double> expected = to_number(expected_text);
    const std::optional<double> actual = to_number(actual_text);
    return expected && actual && is_close(*expected, *actual, tolerance);
}

/// "5.0" is 5. Beyond 15 digits, two integers can be one double.
bool is_same_integer(std::string_view expected, std::string_view actual) {
    return expected.size() <= std::numeric_limits<double>::digits10 &&
           to_number(expected) == to_number(actual);
}

/// Moves past the pairs of short numbers at hand that are close, which is the bulk of most outputs.
template <typename Tolerance>
void skip_close_numbers(ByteReader& answer, ByteReader& output, const Tolerance& tolerance) {
    std::pair<std::string_view, std::string_view> rest = {answer.peek(), output.peek()};
    for (auto next = rest;; rest = next) {
        const std::optional<double> expected = take_short_decimal(next.first);
        const std::optional<double> actual = take_short_decimal(next.second);
        if (!expected || !actual || !is_close(*expected, *actual, tolerance)) {
            break;
        }
    }
    answer.skip(answer.peek().size() - rest.first.size());
    output.skip(output.peek().size() - rest.second.size());
}

/// Moves past the whitespace on each side. Returns false if it counts, and differs.
bool skip_gaps(ByteReader& answer, ByteReader& output, bool spacing_counts) {
    if (!spacing_counts) {
        answer.skip_while(is_whitespace);
        output.skip_while(is_whitespace);
    }
    while (at_same_byte(answer, output) && at_token_end(answer)) {
        answer.skip(1);
        output.skip(1);
    }
    return (answer.at_end() || !at_token_end(answer)) && (output.at_end() || !at_token_end(output));
}

/// Moves past one token of any length on each side, if they are the same.
bool skip_same_token(ByteReader& answer, ByteReader& output, bool case_counts = true) {
    const auto plain = [&](ByteReader& reader) {
        const char c = reader.peek().front();
        return !case_counts && is_letter(c) ? c | ' ' : c;
    };
    while (!at_token_end(answer) && !output.at_end() && plain(answer) == plain(output)) {
        answer.skip(1);
        output.skip(1);
    }
    return at_token_end(answer) && at_token_end(output);
}

}  // namespace

std::optional<Difference> compare_exactly(ByteReader& answer, ByteReader& output) {
    const bool between_lines = skip_common(answer, output).value_or('\n') == '\n';
    if (between_lines || (answer.at_end() && output.at_end())) {
        return difference_in_length(answer, output);
    }
    return difference_here(answer, output);
}

std::optional<Difference> compare_lines(ByteReader& answer, ByteReader& output) {
    while (true) {
        const bool between_lines = skip_common(answer, output).value_or('\n') == '\n';
        const Difference difference = difference_here(answer, output);
        answer.skip_while(is_blank);
        output.skip_while(is_blank);
        if (!at_line_end(answer) || !at_line_end(output)) {
            const bool one_ended = answer.at_end() || output.at_end();
            return between_lines && one_ended ? difference_in_length(answer, output) : difference;
        }
        if (answer.at_end() || output.at_end()) {
            const auto is_empty_line = [](char c) { return is_blank(c) || c == '\n'; };
            answer.skip_while(is_empty_line);
            output.skip_while(is_empty_line);
            return difference_in_length(answer, output);
        }
    }
}

std::optional<Difference> compare_tokens(ByteReader& answer, ByteReader& output) {
    do {
        const bool between_tokens = is_whitespace(skip_common(answer, output).value_or(' '));
        if (!between_tokens && (!at_token_end(answer) || !at_token_end(output))) {
            return difference_here(answer, output);
        }
        answer.skip_while(is_whitespace);
        output.skip_while(is_whitespace);
    } while (at_same_byte(answer, output));
    return difference_in_length(answer, output);
}

std::optional<Difference> compare_floats(ByteReader& answer, ByteReader& output, double tolerance,
                                         bool exact_integers) {
    while (true) {
        if (!exact_integers) {
            skip_close_numbers(answer, output, tolerance);
        }
        answer.skip_while(is_whitespace);
        output.skip_while(is_whitespace);
        if (answer.at_end() || output.at_end()) {
            return difference_in_length(answer, output);
        }
        const std::string_view expected = peek_token(answer);
        const std::string_view actual = peek_token(output);
        if ((expected == actual && expected.size() <= longest_number) ||
            (exact_integers && is_integer(expected) ? is_same_integer(expected, actual)
                                                    : are_close(expected, actual, tolerance))) {
            answer.skip(expected.size());
            output.skip(actual.size());
        } else if (!skip_same_token(answer, output)) {
            return difference_here(answer, output);
        }
    }
}

std::optional<Difference> compare_as_icpc(ByteReader& answer, ByteReader& output, const TokenRules& rules) {
    const bool reads_numbers = rules.absolute_tolerance || rules.relative_tolerance;
    while (skip_gaps(answer, output, rules.spacing_counts)) {
        if (answer.at_end() || output.at_end()) {
            return difference_in_length(answer, output);
        }
        const std::string_view expected = reads_numbers ? peek_token(answer) : "";
        const std::string_view actual = reads_numbers ? peek_token(output) : "";
        if (are_close(expected, actual, rules)) {
            answer.skip(expected.size());
            output.skip(actual.size());
            if (!rules.spacing_counts) {
                skip_close_numbers(answer, output, rules);
            }
        } else if (!skip_same_token(answer, output, rules.case_counts)) {
            break;
        }
    }
    return difference_here(answer, output);
}

}  // namespace judge
