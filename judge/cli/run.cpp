#include <unistd.h>

#include <array>
#include <cstdio>

#include "judge/base/change_watch.hpp"
#include "judge/base/files.hpp"
#include "judge/base/interrupt.hpp"
#include "judge/cli/commands.hpp"
#include "judge/cli/console.hpp"
#include "judge/cli/judge_once.hpp"
#include "judge/report/json.hpp"
#include "judge/report/judgement_text.hpp"
#include "judge/report/junit.hpp"

namespace judge::cli {
namespace {

constexpr Bytes largest_input = megabytes(256);

std::string read_standard_input() {
    if (::isatty(STDIN_FILENO) == 1) {
        std::fputs("Type the input, and then press Ctrl-D.\n", stderr);
    }
    std::string text;
    std::array<char, kilobytes(64).count> buffer{};
    for (ssize_t count = 1; count > 0;) {
        if (wait_until_readable(STDIN_FILENO, std::chrono::hours(1))) {
            count = checked(::read(STDIN_FILENO, buffer.data(), buffer.size()), "read the input");
            text.append(buffer.data(), static_cast<std::size_t>(count));
        }
        if (text.size() > largest_input.count) {
            throw InputError("--input: this is larger than " + format_bytes(largest_input) +
                             "; give a smaller one");
        }
    }
    return text;
}

/// Standard input can be read only once, but a file may have been edited.
class OwnInput {
public:
    explicit OwnInput(std::string name)
        : name_(std::move(name)), typed_(name_ == "-" ? read_standard_input() : "") {}

    [[nodiscard]] std::optional<std::string> read() const {
        if (name_.empty()) {
            return std::nullopt;
        }
        return name_ == "-" ? typed_ : read_input_file(name_, largest_input);
    }

private:
    std::string name_;
    std::string typed_;
};

ExitStatus report(const Judgement& judgement, Format format) {
    print_as(format, judgement);
    if (judgement.verdict == Verdict::judge_error) {
        if (format != Format::text) {
            print_error(judgement.message);
        }
        return ExitStatus::judge_failed;
    }
    return judgement.verdict == Verdict::accepted ? ExitStatus::fine : ExitStatus::rejected;
}

/// While the last failure stands, the other tests can wait.
Judgement judge_again(const Options& options, const OwnInput& input, const std::string& last_failure) {
    if (!last_failure.empty()) {
        Options narrowed = options;
        narrowed.tests = {last_failure};
        narrowed.samples = false;
        if (Judgement first = judge_once(narrowed, std::nullopt); first.verdict != Verdict::accepted) {
            first.notes.emplace_back(
                "the test that failed last time runs first; the other tests run when it passes");
            return first;
        }
    }
    return judge_once(options, input.read());
}

[[noreturn]] void watch(const Options& options, const OwnInput& input) {
    ChangeWatch changes(options.submission);
    std::string last_failure;
    for (bool is_first = true;; is_first = false) {
        try {
            const Judgement judgement = judge_again(options, input, last_failure);
            if (judgement.verdict != Verdict::compile_error && options.input.empty()) {
                last_failure = judgement.deciding_test() == nullptr ? "" : judgement.deciding_test()->name;
            }
            print_result(output_terminal().is_live && !is_first ? "\x1B[H\x1B[2J" : "");
            report(judgement, options.format);
        } catch (const InputError& error) {
            // An empty file is worth waiting for; a misspelt name is not.
            if (is_first &&
                !(fs::exists(options.submission) && error.diagnostics().front().file == options.submission)) {
                throw;
            }
            print_errors(error);
            last_failure.clear();
        }
        std::fputs("\nWaiting for the next save. Press Ctrl-C to stop.\n", stderr);
        changes.wait();
    }
}

}  // namespace

ExitStatus run(const Options& options) {
    if (!options.input.empty() && (options.samples || !options.tests.empty())) {
        throw InputError("--input replaces the tests; leave out --test and --samples");
    }
    const OwnInput input(options.input);
    if (options.watch) {
        watch(options, input);
    }
    return report(judge_once(options, input.read()), options.format);
}

}  // namespace judge::cli
