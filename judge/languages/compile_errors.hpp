#pragma once

#include <cstddef>
#include <string>

namespace judge {

/// A compiler's words without the warnings that come before its first error.
std::string from_first_error(const std::string& complaint);

struct FirstError {
    std::string text;
    std::size_t further_errors = 0;
};

FirstError first_error_in(const std::string& complaint);

}  // namespace judge
