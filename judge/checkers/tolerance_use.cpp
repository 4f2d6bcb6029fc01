#include "judge/checkers/tolerance_use.hpp"

#include <algorithm>
#include <cmath>

#include "judge/base/byte_reader.hpp"
#include "judge/checkers/decimals.hpp"
#include "judge/model/token_rules.hpp"

namespace judge {
namespace {

std::optional<double> take_number(ByteReader& reader) {
    const std::string_view bytes = reader.peek(longest_number + 1).substr(0, longest_number + 1);
    const std::optional<double> number =
        to_number({bytes.begin(), std::ranges::find_if(bytes, is_whitespace)});
    reader.skip_while([](char c) { return !is_whitespace(c); });
    reader.skip_while(is_whitespace);
    return number;
}

TokenRules tolerances_of(const Comparison& comparison) {
    TokenRules rules(comparison.kind == Comparison::Kind::icpc ? comparison.arguments
                                                               : std::vector<std::string>());
    if (comparison.kind == Comparison::Kind::floats) {
        rules.absolute_tolerance = rules.relative_tolerance = comparison.tolerance;
    }
    return rules;
}

}  // namespace

bool has_tolerance(const Comparison& comparison) {
    const TokenRules rules = tolerances_of(comparison);
    return rules.absolute_tolerance > 0.0 || rules.relative_tolerance > 0.0;
}

std::optional<double> tolerance_used(const Comparison& comparison, const Descriptor& answer,
                                     const Descriptor& output) {
    const TokenRules rules = tolerances_of(comparison);
    ByteReader expected(answer);
    ByteReader actual(output);
    expected.skip_while(is_whitespace);
    actual.skip_while(is_whitespace);
    double most = 0;
    while (!expected.at_end() && !actual.at_end()) {
        const std::optional<double> right = take_number(expected);
        const std::optional<double> given = take_number(actual);
        if (right && given && right != given) {
            const double allowed = std::max(rules.absolute_tolerance.value_or(0),
                                            rules.relative_tolerance.value_or(0) * std::abs(*right));
            most = std::max(most, std::min(std::abs(*given - *right) / allowed, 1.0));
        }
    }
    return expected.at_end() && actual.at_end() ? std::optional(most) : std::nullopt;
}

}  // namespace judge
