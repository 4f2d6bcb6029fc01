#pragma once

#include <cstdint>
#include <string>

#include "judge/model/value.hpp"

namespace judge {

/// One thing that a test checks.
struct ExpectedResult {
    /// In the order in which they are checked.
    enum class Subject : std::uint8_t {
        value,
        exception,
        assertions,  ///< Those of a unit test.
        exit_status,
        output,
        errors,
        file,
        last = file,
    };

    /// `any` takes every exit status but 0.
    enum class Match : std::uint8_t { equals, contains, matches, any, last = any };

    Subject subject = Subject::output;
    Match match = Match::equals;
    std::string text;  ///< A text, a pattern, an exit status, or exceptions as NAME or LANGUAGE=NAME.
    std::string file;
    Value value;
};

}  // namespace judge
