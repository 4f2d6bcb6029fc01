// Results go to stdout, and everything else to stderr.
#pragma once

#include <string_view>

#include "judge/base/errors.hpp"
#include "judge/cli/options.hpp"
#include "judge/report/progress_line.hpp"
#include "judge/report/terminal.hpp"

namespace judge::cli {

Terminal output_terminal();

/// Throws HostError if the result could not be written, unless its reader has simply left.
void print_result(std::string_view text);

template <typename Result>
void print_as(Format format, const Result& result) {
    switch (format) {
        case Format::text: print_result(render_text(result, output_terminal())); break;
        case Format::json: print_result(render_json(result)); break;
        case Format::junit: print_result(render_junit(result)); break;
    }
}

/// Shows its steps on `line`, which must outlive it.
JobPool pool_with_progress(const ProgressLine& line, const std::string& problem, const Options& options);

/// Lines after the first are quoted as someone else's words.
void print_error(std::string_view message);
void print_errors(const InputError& error);
void print_warning(std::string_view message);

/// For a log.
void print_remark(std::string_view message);

}  // namespace judge::cli
