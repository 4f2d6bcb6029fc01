#include "judge/checkers/compare.hpp"

#include "judge/base/encoding.hpp"
#include "judge/base/errors.hpp"
#include "judge/checkers/contains.hpp"
#include "judge/checkers/in_order.hpp"
#include "judge/checkers/shortcuts.hpp"
#include "judge/checkers/unordered.hpp"

namespace judge {

std::optional<Difference> compare(const Comparison& comparison, const Descriptor& answer,
                                  const Descriptor& output) {
    const bool goes_by_words =
        comparison.kind == Comparison::Kind::tokens || comparison.kind == Comparison::Kind::floats ||
        (comparison.kind == Comparison::Kind::icpc && !TokenRules(comparison.arguments).spacing_counts);
    if (comparison.is_built_in() &&
        (have_same_bytes(answer, output) || (goes_by_words && have_same_words(answer, output)))) {
        return std::nullopt;
    }
    ByteReader expected(answer);
    ByteReader actual(output);
    const bool takes_bytes =
        comparison.kind == Comparison::Kind::exact || comparison.kind == Comparison::Kind::icpc;
    if (!takes_bytes && expected.peek(utf8_bom.size()).starts_with(utf8_bom)) {
        expected.skip(utf8_bom.size());
        // An output that is the answer to the byte is always right.
        actual.skip(actual.peek(utf8_bom.size()).starts_with(utf8_bom) ? utf8_bom.size() : 0);
    }
    switch (comparison.kind) {
        case Comparison::Kind::exact: return compare_exactly(expected, actual);
        case Comparison::Kind::tokens: return compare_tokens(expected, actual);
        case Comparison::Kind::floats:
            return compare_floats(expected, actual, comparison.tolerance,
                                  comparison.exact_integers.value_or(false));
        case Comparison::Kind::icpc:
            return compare_as_icpc(expected, actual, TokenRules(comparison.arguments));
        case Comparison::Kind::unordered: return compare_unordered(expected, actual);
        case Comparison::Kind::contains: return compare_contained(answer.read_all(), output.read_all());
        case Comparison::Kind::withheld:
        case Comparison::Kind::program: throw HostError("a checker program is not a built-in comparison");
        case Comparison::Kind::lines: break;
    }
    return compare_lines(expected, actual);
}

}  // namespace judge
