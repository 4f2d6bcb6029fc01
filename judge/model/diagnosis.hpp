#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace judge {

/// How a program nearly passed a test. Where several fit, it is the first of these.
enum class Diagnosis : std::uint8_t {
    read_past_input,
    crash_after_answer,
    no_output,
    whitespace,
    letter_case,
    number_format,
    line_order,
    prompt,
    missing_output,
    extra_output,
    printed_not_returned,
    missing_function,
    wrong_type,
    memory_error,
    last = memory_error,
};

/// Scripts rely on these words.
constexpr std::string_view name_of(Diagnosis diagnosis) {
    constexpr std::array names = {
        "read-past-input",      "crash-after-answer", "no-output",  "whitespace",     "letter-case",
        "number-format",        "line-order",         "prompt",     "missing-output", "extra-output",
        "printed-not-returned", "missing-function",   "wrong-type", "memory-error"};
    return names[static_cast<std::size_t>(diagnosis)];
}

}  // namespace judge
