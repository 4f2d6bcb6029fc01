#include <fmt/format.h>

#include <algorithm>

#include "judge/authoring/checks.hpp"
#include "judge/formats/test_folder.hpp"

namespace judge {
namespace {

void check_invalid_input(Verifier& verifier, const Test& test) {
    const Descriptor input = open_file(test.input);
    if (std::ranges::any_of(verifier.usable_validators, [&](const fs::path& validator) {
            return verifier.programs.run_validator(validator, input, test.name, test.options).has_value();
        })) {
        return;
    }
    if (verifier.usable_validators.size() < verifier.problem.validators.size()) {
        verifier.leave_unchecked(test.input, "this input may need a validator that cannot run here");
    } else {
        verifier.error(test.input, "no validator rejects this input; fix the input or a validator");
    }
}

void check_given_output(Verifier& verifier, const ValidatorTest& given) {
    TestData data = verifier.programs.open_test(given.test, 0);
    data.options.score_files = ScoreFiles::ignored;
    const CheckResult check_result = verifier.programs.check(data, open_file(given.output));
    if (check_result.is_accepted != given.must_pass) {
        verifier.error(
            given.output,
            fmt::format("the output validator {} this output; fix the output or the validator\n{}",
                        check_result.is_accepted ? "accepts" : "rejects", check_result.remarks.for_staff));
    }
    for (const fs::path& validator : verifier.usable_validators) {
        if (!is_sample(given.test.name) &&
            verifier.programs.run_validator(validator, data.input, data.name, data.options)) {
            verifier.error(given.test.input,
                           fmt::format("{} rejects this input; fix the input or the validator",
                                       validator.filename().native()));
        }
    }
}

}  // namespace

void check_validator_tests(Verifier& verifier) {
    const std::vector<ValidatorTest>& tests = verifier.problem.verify.validator_tests;
    verifier.for_each("trying the validators", tests.size(), [&](std::size_t index) {
        if (const ValidatorTest& given = tests[index]; given.output.empty()) {
            check_invalid_input(verifier, given.test);
        } else {
            check_given_output(verifier, given);
        }
    });
}

}  // namespace judge
