#pragma once

#include <cstddef>
#include <string>

namespace judge {

/// Starts a message that says how the compiler ended. Such a message is shown in full.
constexpr const char* compiler_ended = "The compiler ";

/// A compiler's output without the warnings that come before its first error.
std::string from_first_error(const std::string& error_text);

/// As GCC, Clang, javac, rustc and the linker begin one. They indent the source that they quote.
bool opens_an_error(const std::string& line);

struct FirstError {
    std::string text;
    std::size_t further_errors = 0;
};

FirstError first_error_in(const std::string& error_text);

}  // namespace judge
