#include "judge/report/judgement_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "judge/base/printable.hpp"
#include "judge/base/words.hpp"
#include "judge/feedback/advice.hpp"
#include "judge/feedback/explain.hpp"
#include "judge/feedback/panes.hpp"
#include "judge/languages/compile_errors.hpp"
#include "judge/report/excerpt_text.hpp"
#include "judge/report/shell_words.hpp"

namespace judge {
namespace {

constexpr std::size_t most_quoted_lines = 40;
constexpr std::size_t most_lines_of_output = 1000;

Tone tone_of(Verdict verdict) {
    if (verdict == Verdict::accepted) {
        return Tone::good;
    }
    return verdict == Verdict::judge_error ? Tone::caution : Tone::bad;
}

/// "2 WA, 1 TLE"
std::string failures_in(const Group& group, const Judgement& judgement) {
    std::map<Verdict, int> counts;
    for (const std::size_t test : group.tests) {
        ++counts[judgement.tests[test].verdict()];
    }
    counts.erase(Verdict::accepted);
    std::vector<std::string> parts;
    parts.reserve(counts.size());
    for (const auto& [verdict, count] : counts) {
        parts.push_back(fmt::format("{} {}", count, words_for(verdict).code));
    }
    return join(parts, ", ");
}

std::string points_of(const GroupResult& result) {
    if (result.group.points == 0) {
        return result.score == 0 ? "" : format_number(result.score) + " points";
    }
    const bool forfeit =
        result.group.scoring == Scoring::all_or_nothing && result.score == 0 && result.passed > 0;
    return fmt::format("{}/{} points{}", format_number(result.score), format_number(result.group.points),
                       forfeit ? " (all or nothing)" : "");
}

std::string group_table(const Judgement& judgement) {
    std::vector<std::vector<std::string>> rows;
    rows.reserve(judgement.groups.size());
    for (const GroupResult& result : judgement.groups) {
        rows.push_back({printable(result.group.name),
                        fmt::format("{}/{} passed", result.passed, result.group.tests.size()),
                        judgement.score ? points_of(result) : "", failures_in(result.group, judgement)});
    }
    return "  " + join(align_columns(rows), "\n  ") + "\n";
}

/// Tests with titles check different things, so the first failure does not speak for the rest.
std::string failed_titles(const Judgement& judgement, const Terminal& terminal) {
    constexpr std::size_t most_listed = 12;
    std::string text;
    std::size_t count = 0;
    for (const TestResult& test : judgement.tests) {
        if (is_failure(test.verdict()) && !test.title.empty() && ++count <= most_listed) {
            text += terminal.wrap(printable(test.title),
                                  fmt::format("  {:<4}", words_for(test.verdict()).code), "      ");
        }
    }
    text += count > most_listed ? fmt::format("      and {} more\n", count - most_listed) : "";
    return text.empty() ? "" : text + "\n";
}

std::string_view describe(Scope scope) {
    switch (scope) {
        case Scope::samples: return "samples only";
        case Scope::chosen: return "chosen tests only";
        case Scope::until_failure: return "stopped at the first failure";
        case Scope::own_input:
        case Scope::own_input_unchecked: return "your input only";
        case Scope::all: break;
    }
    return "all tests";
}

std::string verdict_line(const Judgement& judgement, const Terminal& terminal) {
    const std::string verdict = render_verdict(judgement.verdict, terminal);
    if (judgement.verdict == Verdict::judge_error) {
        return verdict + ": no score. This is not the program's fault.\n";
    }
    if (judgement.scope == Scope::own_input_unchecked && judgement.verdict == Verdict::accepted) {
        return terminal.wrap(
            "The program ran on your input. There is no reference solution to check its output.", "", "");
    }
    if (!judgement.score) {
        return fmt::format("{}: {}\n", verdict, describe(judgement.scope));
    }
    return fmt::format("{}: score {}{}\n", verdict, format_number(*judgement.score),
                       std::isinf(judgement.max_score) ? "" : "/" + format_number(judgement.max_score));
}

std::string usage_line(const Judgement& judgement, const Terminal& terminal) {
    const auto passed = std::ranges::count(judgement.tests, Verdict::accepted, &TestResult::verdict);
    if (judgement.most_cpu() == Duration()) {
        return fmt::format("Passed {} of {}.\n", passed, counted(judgement.tests.size(), "test"));
    }
    return terminal.wrap(
        fmt::format("Passed {} of {}, using at most {} and {}.", passed,
                    counted(judgement.tests.size(), "test"), format_duration(judgement.most_cpu()),
                    format_bytes(std::ranges::max_element(judgement.tests, {}, &TestResult::memory)->memory)),
        "", "");
}

std::string section(std::string_view title, const std::string& body, const Terminal& terminal) {
    return fmt::format("\n{}\n{}", terminal.paint(Tone::strong, title), body);
}

}  // namespace

std::string render_heading(const Judgement& judgement, const Terminal& terminal) {
    const std::string options = fmt::format(
        "{}, {}, {} and {} per test{}", printable(judgement.submission), printable(judgement.language_name),
        format_duration(judgement.limits.time), format_bytes(judgement.limits.memory),
        judgement.isolation ? ", isolation: " + *judgement.isolation : "");
    return terminal.paint(Tone::strong, printable(judgement.problem_name)) + "\n" +
           terminal.wrap(options, "", "");
}

std::string render_verdict(Verdict verdict, const Terminal& terminal) {
    const VerdictWords words = words_for(verdict);
    return terminal.paint(tone_of(verdict), fmt::format("{} ({})", words.name, words.code));
}

std::string render_failure(const TestResult& test, const Judgement& judgement, const Terminal& terminal) {
    std::string text = terminal.wrap(explain(test, judgement.limits), "", "");
    if (!test.title.empty() && !test.name.ends_with(test.title)) {
        text.insert(0, terminal.wrap(printable(test.title), "Checks: ", "        "));
    }
    text += test.hint.empty()
                ? ""
                : terminal.wrap(printable(join(split_words(test.hint), " ")), "Hint: ", "      ");
    if (!test.evidence) {
        return text;
    }
    const auto add = [&](std::string_view title, const Excerpt& excerpt) {
        text += section(title, render_excerpt(excerpt, terminal), terminal);
    };
    if (test.crash.line > 0) {
        add(printable(test.crash.file),
            {.lines = {{.number = static_cast<std::uint64_t>(test.crash.line), .bytes = test.crash.code}}});
    }
    if (const std::vector<std::string>& words = test.evidence->given.command_line; !words.empty()) {
        text += section("Command line", "  " + as_shell_command(words) + "\n", terminal);
    }
    for (const Pane& pane : panes_of(test, Reader::author)) {
        add(printable(pane.title), pane.text);
    }
    if (const std::optional<std::string>& transcript = test.evidence->transcript) {
        text += section("Transcript (< is the judge, > is your program)",
                        transcript->empty() ? render_excerpt({}, terminal)
                                            : quote_lines(*transcript, most_quoted_lines, terminal),
                        terminal);
    }
    if (!trim(test.evidence->report).empty()) {
        text += section("Details", quote_lines(test.evidence->report, most_quoted_lines, terminal), terminal);
    }
    if (!trim(test.evidence->errors).empty()) {
        text += section("Your error output", quote_lines(test.evidence->errors, most_quoted_lines, terminal),
                        terminal);
    }
    if (const std::string command = command_to_repeat(test, judgement); !command.empty()) {
        text += section("To repeat this test", "  " + command + "\n", terminal);
    }
    return text;
}

std::string command_to_repeat(const TestResult& test, const Judgement& judgement) {
    std::vector<std::string> words = judgement.command;
    if (words.empty() || !test.evidence) {
        return "";
    }
    if (judgement.scope < Scope::own_input) {
        const bool looks_like_a_flag = test.name.starts_with('-');
        words.insert(words.end(), {"--test", (looks_like_a_flag ? "./" : "") + test.name});
    }
    return as_shell_command(words);
}

std::string render_compile_error(const Judgement& judgement, const Terminal& terminal) {
    const FirstError first = first_error_in(judgement.message);
    std::string text = quote_lines(first.text, most_quoted_lines, terminal);
    if (const std::string advice = advice_on_compiling(judgement); !advice.empty()) {
        text += "\n" + terminal.wrap(advice, "", "");
    }
    if (first.further_errors > 0) {
        text +=
            "\n" + terminal.wrap(fmt::format("Fix this error first. It may be the cause of the {} after it.",
                                             counted(first.further_errors, "error")),
                                 "", "");
    }
    return text;
}

std::string render_text(const Judgement& judgement, const Terminal& terminal) {
    const bool ran =
        !judgement.groups.empty() && std::ranges::any_of(judgement.tests, [](const TestResult& test) {
            return test.cause != Cause::never_started;
        });
    std::string text = render_heading(judgement, terminal) + "\n";
    text += ran ? group_table(judgement) + "\n" : "";
    text += ran ? failed_titles(judgement, terminal) : "";
    text += verdict_line(judgement, terminal);
    text += ran && judgement.verdict != Verdict::judge_error ? usage_line(judgement, terminal) : "";
    for (const std::string& note : notes_on(judgement)) {
        text += terminal.wrap(note, "Note: ", "      ");
    }
    for (const Doubt& doubt : judgement.doubts) {
        text += terminal.wrap(explain(doubt), "Doubt: ", "       ");
    }

    const TestResult* test = judgement.deciding_test();
    const auto partial = std::ranges::find_if(
        judgement.tests, [](const TestResult& each) { return each.evidence.has_value(); });
    if (judgement.verdict == Verdict::compile_error) {
        text += "\n" + render_compile_error(judgement, terminal);
    } else if (test != nullptr && test->evidence) {
        const std::string title =
            fmt::format("First failure: {} ({})", printable(test->name), words_for(test->verdict()).code);
        text += section(title, render_failure(*test, judgement, terminal), terminal);
    } else if (!judgement.message.empty()) {
        text += "\n" + quote_lines(judgement.message, most_quoted_lines, terminal);
    } else if (partial != judgement.tests.end()) {
        text +=
            section((partial->verdict() == Verdict::accepted ? "First partial score: " : "First failure: ") +
                        printable(partial->name),
                    render_failure(*partial, judgement, terminal), terminal);
    } else if (judgement.output) {
        text += section("Your output",
                        judgement.output->empty()
                            ? render_excerpt({}, terminal)
                            : quote_lines(*judgement.output, most_lines_of_output, terminal),
                        terminal);
    }
    return text;
}

}  // namespace judge
