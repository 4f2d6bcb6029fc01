// What a harness in the sandbox tells the judge. It appends records to a file in the working folder, so that
// nothing which the program prints is taken for one.
//
// A field is a letter, a length, a colon and that many bytes, as in `s5:hello`. The letters are z for null,
// b, n and s for a truth value, a number and a text, and o for the type of any other object. l, u and m open
// a list, a set and a map, and e closes one. A record is four texts and a value, in the order of the members
// below.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "judge/model/value.hpp"

namespace judge {

constexpr const char* records_file = ".judge-result";

struct Record {
    enum class Kind : std::uint8_t {
        none,
        loading,  ///< The code at the top level of the student's file starts to run.
        loaded,
        cannot_call,
        returned,  ///< These four are for calls.
        too_large,
        raised,
        setup_failed,
        started,  ///< These are for unit tests.
        passed,
        failed,
        crashed,
        skipped,
        no_framework,
    };

    Kind kind = Kind::none;
    std::string name;  ///< Of a unit test. Empty for a failure that comes before any test.
    std::string message;
    std::string trace;  ///< As the runtime would print it.
    Value value;        ///< What was returned, an exception's class and its bases, or a unit test's line.

    /// In the file of unit tests; 0 if it is not known.
    [[nodiscard]] int line() const;
};

/// Takes any bytes, and stops at the first record that is not whole.
std::vector<Record> read_records(std::string_view bytes);

}  // namespace judge
