#include "judge/cli/console.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>

#include "judge/base/printable.hpp"
#include "judge/base/words.hpp"

namespace judge::cli {
namespace {

void print_labelled(Tone tone, std::string_view label, std::string_view line, std::string_view quoted = {}) {
    constexpr std::size_t most_quoted_lines = 40;
    const Terminal terminal = Terminal::of(STDERR_FILENO);
    const std::string text = fmt::format("{} {}\n{}", terminal.paint(tone, label), printable(line),
                                         quote_lines(quoted, most_quoted_lines, terminal));
    std::fputs(text.c_str(), stderr);
}

}  // namespace

Terminal output_terminal() {
    return Terminal::of(STDOUT_FILENO);
}

void print_result(std::string_view text) {
    const bool written =
        std::fwrite(text.data(), 1, text.size(), stdout) == text.size() && std::fflush(stdout) == 0;
    if (!written && errno != EPIPE) {
        throw_errno("write the result");
    }
}

JobPool pool_with_progress(const ProgressLine& line, const std::string& problem, const Options& options) {
    return {.jobs = options.jobs,
            .on_progress = [&line, problem](std::string_view activity, std::size_t done, std::size_t total) {
                const std::string title = fmt::format("{}: {}", problem, activity);
                if (total > 0) {
                    line.show_count(title, done, total);
                } else {
                    line.show(done > 0 ? fmt::format("{} ({})", title, done) : title);
                }
            }};
}

void print_error(std::string_view message) {
    const std::size_t first_break = std::min(message.find('\n'), message.size());
    print_labelled(Tone::bad, "error:", message.substr(0, first_break), trim(message.substr(first_break)));
}

void print_errors(const InputError& error) {
    for (const Diagnostic& diagnostic : error.diagnostics()) {
        print_labelled(Tone::bad, "error:", describe(diagnostic));
    }
}

void print_warning(std::string_view message) {
    // It may come in the middle of a progress line.
    std::fputs(Terminal::of(STDERR_FILENO).is_live ? "\r\x1B[K" : "", stderr);
    print_labelled(Tone::caution, "warning:", message);
}

void print_remark(std::string_view message) {
    std::fputs((printable(message) + "\n").c_str(), stderr);
}

}  // namespace judge::cli
