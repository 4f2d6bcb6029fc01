// Results go to stdout, and everything else to stderr.
#pragma once

#include <string_view>

#include "judge/base/errors.hpp"
#include "judge/report/terminal.hpp"

namespace judge::cli {

Terminal output_terminal();

/// Throws HostError if the result could not be written, unless its reader has simply left.
void print_result(std::string_view text);

/// Lines after the first are quoted as someone else's words.
void print_error(std::string_view message);
void print_errors(const InputError& error);
void print_warning(std::string_view message);

}  // namespace judge::cli
