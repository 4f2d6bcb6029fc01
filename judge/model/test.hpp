#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "judge/base/paths.hpp"
#include "judge/model/expected_result.hpp"
#include "judge/model/stimulus.hpp"

namespace judge {

/// What a checker program may say of the score of a test that it accepts.
enum class ScoreFiles : std::uint8_t {
    optional,  ///< A part of what the test is worth.
    ignored,
    forbidden,
    outright,  ///< Any score, in place of what the test is worth.
    required,  ///< The same, and always.
    last = required,
};

/// What one test changes in how programs are run.
struct TestOptions {
    std::vector<std::string> arguments;  ///< For the submission.
    std::vector<std::string> checker_arguments;
    std::map<std::string, std::vector<std::string>> validator_arguments;  ///< By name; "" is for all.
    fs::path files;  ///< A folder that the working folder starts as.
    ScoreFiles score_files = ScoreFiles::optional;
};

/// A stimulus, and the results that are expected of it. In a plain test these are an input file and an answer
/// file; a spec or a NAME.yaml can say more.
struct Test {
    std::string name;  ///< Such as "sample/1".
    fs::path input;    ///< Empty: the stimulus has it.
    fs::path answer;   ///< The expected output.
    std::string hint;  ///< The teacher's words for someone who fails it.
    TestOptions options;
    std::optional<bool> is_public;  ///< If not given, only samples are.

    std::string title;  ///< What it checks. Students see it, also for a secret test.
    std::optional<double> points;
    Stimulus stimulus;
    std::vector<ExpectedResult> expected;  ///< Besides the answer.
    fs::path written_in;                   ///< Empty for a plain test.
    int line = 0;

    [[nodiscard]] bool is_plain() const { return written_in.empty(); }

    /// Whether it names no result, and so expects what the reference does.
    [[nodiscard]] bool follows_reference() const {
        return answer.empty() && expected.empty() && !stimulus.only_reads_source();
    }
};

}  // namespace judge
