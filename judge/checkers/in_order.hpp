// The comparisons that walk the answer and the output side by side.
#pragma once

#include <optional>

#include "judge/base/byte_reader.hpp"
#include "judge/model/comparison.hpp"
#include "judge/model/token_rules.hpp"

namespace judge {

/// The characters that are ignored at the end of a line.
constexpr bool is_blank(char c) {
    return c == ' ' || c == '\t' || c == '\r';
}

std::optional<Difference> compare_exactly(ByteReader& answer, ByteReader& output);
std::optional<Difference> compare_lines(ByteReader& answer, ByteReader& output);
std::optional<Difference> compare_tokens(ByteReader& answer, ByteReader& output);

/// As tokens, but two decimal numbers match within `tolerance`. "inf" and "nan" are words.
std::optional<Difference> compare_floats(ByteReader& answer, ByteReader& output, double tolerance,
                                         bool exact_integers);

std::optional<Difference> compare_as_icpc(ByteReader& answer, ByteReader& output, const TokenRules& rules);

}  // namespace judge
