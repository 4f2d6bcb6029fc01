#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <ranges>

#include "judge/authoring/checks.hpp"
#include "judge/base/encoding.hpp"
#include "judge/base/sha256.hpp"
#include "judge/grading/test_files.hpp"

namespace judge {
namespace {

/// Each of these breaks programs that are otherwise right.
void warn_if_untidy(Verifier& verifier, const fs::path& file, const std::string& input) {
    if (input.starts_with(utf8_bom)) {
        verifier.warn(file, "this input starts with a byte order mark (BOM); save it as plain UTF-8");
    }
    if (input.find("\r\n") != std::string::npos) {
        verifier.warn(file, "this input has Windows line ends (CRLF); save it with LF");
    }
    if (!input.empty() && !input.ends_with('\n')) {
        verifier.warn(file, "this input has no final newline; add one");
    }
}

void validate_with(Verifier& verifier, const fs::path& validator) {
    // A case that expects an error may well have an input that is not valid.
    std::vector<Test> tests = verifier.problem.tests;
    std::erase_if(tests, [](const Test& test) {
        return !test.is_plain() && (test.stimulus.kind != Stimulus::Kind::program ||
                                    (test.input.empty() && test.stimulus.input.empty()) ||
                                    std::ranges::count(test.expected, ExpectedResult::Subject::exit_status,
                                                       &ExpectedResult::subject) > 0);
    });
    std::vector<std::optional<std::string>> rejections(tests.size());
    verifier.for_each("validating inputs", tests.size(), [&](std::size_t index) {
        rejections[index] =
            verifier.programs.run_validator(validator, read_test_files(tests[index], verifier.problem).input,
                                            place_of_input(tests[index]), tests[index].options);
    });
    // A script's crash cannot be told from a refusal by its status.
    if (tests.size() > 2 && std::count(rejections.begin(), rejections.end(), std::nullopt) == 0) {
        verifier.error(validator, "this validator rejects every input, so it may have crashed; fix it\n" +
                                      rejections.front().value_or(""));
        return;
    }
    for (std::size_t index = 0; index < tests.size(); ++index) {
        if (const std::optional<std::string>& rejection = rejections[index]) {
            verifier.error(tests[index].input.empty() ? tests[index].written_in : tests[index].input,
                           fmt::format("{} rejects this input; fix the input or the validator\n{}",
                                       validator.filename().native(), *rejection),
                           tests[index].input.empty() ? tests[index].line : 0);
        }
    }
}

}  // namespace

void check_inputs(Verifier& verifier) {
    const std::vector<Test>& tests = verifier.problem.tests;
    std::map<std::string, const Test*> by_digest;
    for (const Test& test : tests | std::views::filter(&Test::is_plain)) {
        const TestData data = read_test_files(test, verifier.problem);
        const std::string input = data.input.read_all();
        if (data.has_guessed_encoding) {
            verifier.warn(test.input,
                          "this test is not saved as UTF-8, so its encoding was guessed; name it with "
                          "'encoding' in the spec");
        }
        warn_if_untidy(verifier, test.input, input);

        if (const auto [first, is_new] = by_digest.emplace(sha256_hex(input), &test);
            !is_new && !verifier.problem.verify.allows_repeated_inputs) {
            verifier.warn(test.input,
                          fmt::format("this input is a duplicate of {}; change or remove one of the two",
                                      display_path(first->second->input)));
        }
    }
    if (verifier.problem.validators.empty() && !by_digest.empty()) {
        const std::string& place = verifier.problem.verify.validator_place;
        verifier.warn(verifier.problem.origin,
                      "nothing checks that the inputs are valid; add " +
                          (place.empty() ? "reference/" + verifier.problem.id + "/validator.*" : place));
    }
    for (const fs::path& validator : verifier.usable_validators) {
        validate_with(verifier, validator);
    }
}

}  // namespace judge
