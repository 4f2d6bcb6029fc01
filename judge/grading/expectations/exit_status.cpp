#include "judge/grading/expectations/expectations.hpp"

namespace judge {

bool is_expected_status(const ExpectedResult& expected, int status) {
    return expected.match == ExpectedResult::Match::any ? status != 0
                                                        : expected.text == std::to_string(status);
}

std::optional<Unmet> check_exit_status(const ExpectedResult& expected, const FinishedRun& run) {
    const int status = run.seen.run.status;
    if (is_expected_status(expected, status)) {
        return std::nullopt;
    }
    return Unmet{.mismatch = {.kind = Mismatch::Kind::exit_status,
                              .expected = expected.text,
                              .actual = std::to_string(status)}};
}

}  // namespace judge
