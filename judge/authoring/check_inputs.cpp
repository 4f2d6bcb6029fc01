#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "judge/authoring/checks.hpp"
#include "judge/base/encoding.hpp"
#include "judge/base/sha256.hpp"

namespace judge {
namespace {

/// Each of these breaks programs that are otherwise right.
void warn_if_untidy(Audit& audit, const fs::path& file, const std::string& input) {
    if (input.starts_with(utf8_bom)) {
        audit.warn(file, "this input starts with a byte order mark (BOM); save it as plain UTF-8");
    }
    if (input.find("\r\n") != std::string::npos) {
        audit.warn(file, "this input has Windows line ends (CRLF); save it with LF");
    }
    if (!input.empty() && !input.ends_with('\n')) {
        audit.warn(file, "this input lacks its last newline; add one");
    }
}

void validate_with(Audit& audit, const fs::path& validator) {
    const std::vector<Test>& tests = audit.problem.tests;
    std::vector<std::optional<std::string>> objections(tests.size());
    audit.for_each("validating inputs", tests.size(), [&](std::size_t index) {
        objections[index] = audit.tools.objection_of(validator, open_test_file(tests[index].input),
                                                     display_path(tests[index].input), tests[index].setting);
    });
    // A script's crash cannot be told from a refusal by its status.
    if (tests.size() > 2 && std::count(objections.begin(), objections.end(), std::nullopt) == 0) {
        audit.error(validator, "this rejects every input, so it may have crashed; mend it\n" +
                                   objections.front().value_or(""));
        return;
    }
    for (std::size_t index = 0; index < tests.size(); ++index) {
        if (const std::optional<std::string>& objection = objections[index]) {
            audit.error(tests[index].input,
                        fmt::format("{} rejects this input; mend the input or the validator\n{}",
                                    validator.filename().native(), *objection));
        }
    }
}

}  // namespace

void check_inputs(Audit& audit) {
    const std::vector<Test>& tests = audit.problem.tests;
    std::map<std::string, const Test*> by_digest;
    for (const Test& test : tests) {
        const std::string input = open_file(test.input).read_all();
        warn_if_untidy(audit, test.input, input);
        // A package's groups share their tests on purpose.
        if (const auto [first, is_new] = by_digest.emplace(sha256_hex(input), &test);
            !is_new && !audit.problem.proofs) {
            audit.warn(test.input,
                       fmt::format("this input is a duplicate of {}; change or remove one of the two",
                                   display_path(first->second->input)));
        }
    }
    if (audit.problem.validators().empty()) {
        audit.warn(audit.problem.origin,
                   "nothing checks that the inputs are legal; add " +
                       (audit.problem.proofs ? "a program to input_validators/"
                                             : "reference/" + audit.problem.id + "/validator.*"));
    }
    for (const fs::path& validator : audit.usable_validators) {
        validate_with(audit, validator);
    }
}

}  // namespace judge
