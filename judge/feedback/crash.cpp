#include "judge/feedback/crash.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <csignal>

#include "judge/base/printable.hpp"
#include "judge/base/signals.hpp"
#include "judge/base/words.hpp"
#include "judge/feedback/advice.hpp"

namespace judge {
namespace {

struct Meaning {
    std::string_view marks;  ///< Any of these, which are separated by '|', in the runtime's words.
    std::string_view words;  ///< What the program did.
    bool is_about_reading = false;
};

constexpr std::array meanings = {
    Meaning{"ZeroDivisionError|/ by zero|division by zero|divide by zero|Division by zero",
            "divided by zero"},
    Meaning{"values to unpack", "tried to unpack too many or too few values", true},
    Meaning{"invalid literal for|could not convert "
            "string|NumberFormatException|InputMismatchException|ParseIntError|invalid_argument: sto",
            "tried to convert text that is not a number into a number", true},
    Meaning{"IndexError|IndexOutOfBounds|out of bounds|out_of_range|buffer-overflow|buffer-underflow|< "
            "this->size()",
            "used an index that is out of range", true},
    Meaning{"KeyError", "looked up a key that does not exist"},
    Meaning{"NullPointerException|null pointer|'NoneType' object|Cannot read properties of",
            "used a missing value (null or None)"},
    Meaning{"use-after-free|double-free", "used memory that it had freed"},
    Meaning{"without returning a value", "reached the end of a function that should have returned a value"},
    Meaning{"NameError|UnboundLocalError|is not defined", "used a name that has no value"},
    Meaning{"ModuleNotFoundError|Cannot find module", "imported a module that is not installed here"},
    Meaning{"FileNotFoundError|FileNotFoundException|ENOENT", "tried to open a file that does not exist"},
    Meaning{"RecursionError|stack-overflow", "went too deep in recursion"},
    Meaning{"Assertion|assertion", "failed an assertion"},
    Meaning{"TypeError", "used a value of the wrong type"}};

const Meaning* meaning_of(const std::string& what) {
    const auto* found = std::ranges::find_if(meanings, [&](const Meaning& meaning) {
        return std::ranges::any_of(split(meaning.marks, '|'),
                                   [&](const std::string& mark) { return contains(what, mark); });
    });
    return found == meanings.end() ? nullptr : found;
}

std::string explain_signal(int signal) {
    switch (signal) {
        case SIGSEGV:
        case SIGBUS:
            return fmt::format("The program used memory that does not belong to it ({}).",
                               signal_name(signal));
        case SIGFPE: return "The program hit an arithmetic error (SIGFPE).";
        case SIGABRT: return "The program aborted (SIGABRT).";
        default: return fmt::format("The program was ended by {}.", signal_name(signal));
    }
}

std::string what_to_look_for(int signal) {
    switch (signal) {
        case SIGSEGV:
        case SIGBUS: return "Look for an index out of range or a null pointer.";
        case SIGFPE: return "Look for a division by zero.";
        case SIGABRT: return "Look for a failed assertion or an uncaught exception.";
        default: return "";
    }
}

std::string describe_layout(const InputShape& input) {
    if (input.lines == 0) {
        return "";
    }
    const std::string values = input.fewest_words == input.most_words
                                   ? counted(input.most_words, "value")
                                   : fmt::format("{} to {} values", input.fewest_words, input.most_words);
    return fmt::format(
        "This input has {} with {}{}. Check that the program reads the right values from each line.",
        counted(input.lines, "line"), values, input.lines > 1 ? " on each" : "");
}

bool is_a_read(const std::string& code) {
    return std::ranges::any_of(std::array{"input(", "stdin", ".split(", ".next", "readLine"},
                               [&](const char* word) { return contains(code, word); });
}

std::string what_happened(const TestResult& test) {
    const Crash& crash = test.crash;
    const Meaning* meaning = meaning_of(crash.what);
    if (test.diagnosis == Diagnosis::read_past_input) {
        return fmt::format("The program tried to read past the end of the input{}.", place_of(crash));
    }
    const std::string opening = test.cause == Cause::signal ? explain_signal(test.status) + " " : "";
    if (crash.what.empty()) {
        return opening.empty() ? fmt::format("The program ended with exit status {}, not 0.", test.status)
                               : opening + what_to_look_for(test.status);
    }
    std::string subject = opening.empty() ? "The program" : "It";
    subject = crash.is_from_second_run ? "In a second run with extra checks, it" : subject;
    return fmt::format("{}{} {}{} ({}).", opening, subject, meaning == nullptr ? "stopped" : meaning->words,
                       place_of(crash), printable(crash.what));
}

std::string what_to_do(const TestResult& test) {
    const Crash& crash = test.crash;
    const Meaning* meaning = meaning_of(crash.what);
    if (test.diagnosis == Diagnosis::read_past_input && test.output_was_right) {
        return "Remove that last read, such as a 'Press Enter' that keeps a window open.";
    }
    if (crash.has_several_scanners && test.diagnosis == Diagnosis::read_past_input) {
        return "Use only one Scanner. The first one reads ahead, and leaves nothing for the others. " +
               describe_layout(crash.input);
    }
    if (test.diagnosis == Diagnosis::read_past_input ||
        (meaning != nullptr && meaning->is_about_reading && is_a_read(crash.code) &&
         (!contains(crash.what, "Index") || contains(crash.code, ")[")))) {
        return describe_layout(crash.input);
    }
    if (test.cause == Cause::exit_status && crash.what.empty() &&
        (crash.has_void_main || test.output_was_right)) {
        return crash.has_void_main ? "Write 'int main' instead of 'void main', and return 0."
                                   : "End with exit status 0, for example with 'return 0' in main.";
    }
    if (crash.is_from_second_run && test.status == SIGFPE && !contains(crash.what, "division")) {
        return "The crash may have been caused by a different bug. " + what_to_look_for(test.status);
    }
    return advice_on_error(crash.what);
}

}  // namespace

std::string explain_crash(const TestResult& test) {
    return std::string(trim(fmt::format(
        "{}{} {}", test.output_was_right ? "The answer was right, but the program then failed. " : "",
        trim(what_happened(test)), what_to_do(test))));
}

std::string place_of(const Crash& crash) {
    return crash.line == 0 ? "" : fmt::format(" at line {} of {}", crash.line, printable(crash.file));
}

}  // namespace judge
