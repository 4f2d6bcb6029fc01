#include <fmt/format.h>

#include <algorithm>

#include "judge/authoring/checks.hpp"
#include "judge/formats/test_folder.hpp"

namespace judge {
namespace {

void check_invalid_input(Audit& audit, const Test& test) {
    const Descriptor input = open_file(test.input);
    if (std::ranges::any_of(audit.usable_validators, [&](const fs::path& validator) {
            return audit.tools.objection_of(validator, input, test.name, test.setting).has_value();
        })) {
        return;
    }
    if (audit.usable_validators.size() < audit.problem.validators().size()) {
        audit.leave_unchecked(test.input, "only a validator that cannot run here might reject this");
    } else {
        audit.error(test.input, "no validator rejects this input; mend it, or a validator");
    }
}

void check_given_output(Audit& audit, const Probe& probe) {
    Question question = audit.tools.open_test(probe.test, 0);
    question.setting.score_files = ScoreFiles::ignored;
    const Ruling ruling = audit.tools.check(question, open_file(probe.output));
    if (ruling.is_accepted != probe.must_pass) {
        audit.error(probe.output,
                    fmt::format("the output validator {} this output; mend one of the two\n{}",
                                ruling.is_accepted ? "accepts" : "rejects", ruling.remarks.for_staff));
    }
    for (const fs::path& validator : audit.usable_validators) {
        if (!is_sample(probe.test.name) &&
            audit.tools.objection_of(validator, question.input, question.name, question.setting)) {
            audit.error(probe.test.input,
                        fmt::format("{} rejects this input; mend the input or the validator",
                                    validator.filename().native()));
        }
    }
}

}  // namespace

void check_probes(Audit& audit, const Proofs& proofs) {
    audit.for_each("trying the validators", proofs.probes.size(), [&](std::size_t index) {
        if (const Probe& probe = proofs.probes[index]; probe.output.empty()) {
            check_invalid_input(audit, probe.test);
        } else {
            check_given_output(audit, probe);
        }
    });
}

}  // namespace judge
