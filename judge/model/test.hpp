#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "judge/base/paths.hpp"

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

struct Test {
    std::string name;  ///< Such as "sample/1".
    fs::path input;
    fs::path answer;   ///< Empty: whatever the reference prints.
    std::string hint;  ///< The teacher's words for someone who fails it.
    TestOptions options;
    std::optional<bool> is_public;  ///< If not given, only samples are.
};

}  // namespace judge
