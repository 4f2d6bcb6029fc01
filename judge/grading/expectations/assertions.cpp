#include "judge/grading/expectations/expectations.hpp"

namespace judge {

std::optional<Unmet> check_assertions(const ExpectedResult& /*expected*/, const FinishedRun& run) {
    const Record& record = run.seen.record;
    if (record.kind == Record::Kind::passed) {
        return std::nullopt;
    }
    return Unmet{
        .mismatch = {.kind = record.kind == Record::Kind::skipped ? Mismatch::Kind::skipped
                                                                  : Mismatch::Kind::failed_assertion},
        .report = record.message};
}

}  // namespace judge
