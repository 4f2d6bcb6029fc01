#include "judge/base/words.hpp"
#include "judge/checkers/compare.hpp"
#include "judge/checkers/values.hpp"
#include "judge/grading/expectations/expectations.hpp"

namespace judge {

std::string in_a_few_words(const Value& value) {
    constexpr std::size_t longest = 60;
    const std::string written = value.items.empty() && value.text.size() <= longest ? to_text(value) : "";
    switch (value.kind) {
        case Value::Kind::none: return "nothing (None or null)";
        case Value::Kind::boolean: return "the truth value " + written;
        case Value::Kind::number: return written.empty() ? "a long number" : "the number " + written;
        case Value::Kind::text: return written.empty() ? "a long text" : "the text " + written;
        case Value::Kind::list: return "a list of " + counted(value.items.size(), "item");
        case Value::Kind::set: return "a set of " + counted(value.items.size(), "item");
        case Value::Kind::map: return "a map with " + counted(value.items.size() / 2, "key");
        case Value::Kind::object: break;
    }
    return "a value of the type " + value.text.substr(0, longest);
}

std::optional<Unmet> check_value(const ExpectedResult& expected, const FinishedRun& run) {
    const Record& record = run.seen.record;
    const Value wanted = in_fixed_order(expected.value);
    const Value returned = in_fixed_order(record.value);
    const auto line_of = [](const Value& value) { return memory_file(to_text(value) + "\n"); };
    if (record.kind == Record::Kind::too_large) {
        return Unmet{.mismatch = {.kind = Mismatch::Kind::value_too_large}, .expected = line_of(wanted)};
    }
    const std::optional<ValueDifference> difference =
        record.kind == Record::Kind::returned ? compare_values(wanted, returned, run.problem.comparison)
                                              : ValueDifference{.expected = &wanted, .actual = &returned};
    if (!difference) {
        return std::nullopt;
    }
    Unmet unmet{.mismatch = {.kind = Mismatch::Kind::value,
                             .expected = in_a_few_words(*difference->expected),
                             .actual = in_a_few_words(*difference->actual),
                             .is_in_part = difference->expected != &wanted},
                .expected = line_of(wanted),
                .actual = line_of(returned)};
    unmet.difference = compare({.kind = Comparison::Kind::exact}, unmet.expected, unmet.actual);
    if (returned.kind == Value::Kind::none && !trim(run.seen.run.output.read_all()).empty()) {
        unmet.diagnosis = Diagnosis::printed_not_returned;
    } else if (difference->is_in_type()) {
        unmet.diagnosis = Diagnosis::wrong_type;
    }
    return unmet;
}

}  // namespace judge
