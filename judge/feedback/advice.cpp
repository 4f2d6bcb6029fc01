#include "judge/feedback/advice.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "judge/base/printable.hpp"
#include "judge/base/words.hpp"

namespace judge {
namespace {

/// It applies if the error has one of `subjects` and one of `complaints`, which are separated by '|'.
struct Pitfall {
    std::string_view subjects;
    std::string_view complaints;
    std::string_view advice;
};

constexpr std::string_view no_such_header = "No such file|file not found";
constexpr std::string_view not_declared =
    "was not declared|undefined reference|implicit declaration|undeclared";

constexpr std::array pitfalls = {
    Pitfall{"conio.h", no_such_header,
            "conio.h exists only on Windows. Remove its #include and calls such as getch(). Use getchar() to "
            "read a character."},
    Pitfall{"windows.h|Windows.h", no_such_header,
            "windows.h exists only on Windows. Remove its #include and calls such as Sleep(). The standard "
            "headers are enough."},
    Pitfall{"stdafx.h|pch.h", no_such_header,
            "That header belongs to a Visual Studio project. Remove its #include, and include the standard "
            "headers that you use."},
    Pitfall{"scanf_s|printf_s|gets_s|strcpy_s|strcat_s", not_declared,
            "Functions that end in _s, such as scanf_s, exist only in Visual Studio. Write scanf, printf, "
            "fgets or strcpy, without the extra size."},
    Pitfall{"“|”|\\u201c|\\u201d|\\u2018|\\u2019|U+2018|U+2019|character ‘ |character ’ |\\342",
            "extended character|stray |invalid character|illegal character|Invalid or unexpected token|start "
            "of token",
            "The source has curly quotes, or a similar character, from a word processor. Type them again as "
            "straight quotes: \" or '."},
    Pitfall{"'print'", "Missing parentheses",
            "This is Python 2, and the judge runs Python 3. Write print(x) instead of print x."},
    Pitfall{"'raw_input'|'xrange'", "is not defined",
            "This is Python 2, and the judge runs Python 3. Write input() instead of raw_input(), and "
            "range() instead of xrange()."},
    Pitfall{": readline |: print |: prompt |: alert |: read_line ", "ReferenceError",
            "That function belongs to a browser or another judge. In Node, read with "
            "require('fs').readFileSync(0, 'utf8'), and write with console.log()."},
    Pitfall{"FileNotFound|ENOENT", "such file",
            "Read the input from standard input. If the program needs a file of its own, submit that too."},
    Pitfall{"main", "must return", "Write 'int main' instead of 'void main'."},
    Pitfall{"`main'", "undefined reference",
            "The program has no main function. Submit the whole program, not only the functions."}};

bool has_any(std::string_view text, std::string_view parts) {
    return std::ranges::any_of(split(parts, '|'),
                               [&](const std::string& part) { return contains(text, part); });
}

struct DoubtAdvice {
    std::string_view for_student;
    std::string_view for_teacher;
};

/// In the order of Doubt::Kind.
constexpr std::array<DoubtAdvice, Doubt::names.size()> doubt_advice = {{
    {"Read the test's input from standard input, and keep other files beside the program.",
     "Look at the submission, and set the score by hand."},
    {"Submit only the files of your program.",
     "Remove the other files from the submission, or set the score by hand."},
    {"Save your files as UTF-8.",
     "Name the code page with 'encoding' in the spec, or with --encoding, such as windows-1252 or gbk."},
    {"Write the program without that.", "If the course allows this, set the scores by hand."},
    {"Check the spelling, submit all of your own files, and use only the libraries that your course allows.",
     "If the course allows it, install it on this machine and grade again."},
    {"Use the version of the language that your course asks for.",
     "Choose the standard with 'flags' under 'languages' in the spec, or install a newer version."},
    {"Tell your teacher.",
     "Keep only the program's own output in the answer files; 'judge verify' names them."},
    {"End each prompt with a colon or a question mark, and print no other extra text.",
     "Look at the output in the report, and set the score by hand."},
}};

}  // namespace

std::string_view advice_on(Diagnosis diagnosis) {
    switch (diagnosis) {
        case Diagnosis::read_past_input:
            return "The program reads more input than there is. Read only what the statement describes.";
        case Diagnosis::crash_after_answer:
            return "The answer is right, but the program then fails. Make it end normally.";
        case Diagnosis::no_output: return "The program printed nothing. Print the answer on standard output.";
        case Diagnosis::whitespace:
            return "The output is right except for its whitespace. Put spaces and line breaks exactly where "
                   "the statement does.";
        case Diagnosis::letter_case:
            return "The output is right except for upper and lower case. Use capital letters exactly as the "
                   "statement does.";
        case Diagnosis::number_format:
            return "The numbers have the right values, but the wrong format. Write them as the statement "
                   "does, with the same number of decimals.";
        case Diagnosis::line_order:
            return "The lines are right, but their order is wrong. Print them in the order that the "
                   "statement asks for.";
        case Diagnosis::prompt:
            return "The answer is right, but the program also prints text that asks for input. Read the "
                   "input without printing a prompt.";
        case Diagnosis::missing_output:
            return "The output is right, but some lines are missing. Print every line of the answer.";
        case Diagnosis::extra_output:
            return "The output has the right answer, but also extra lines. Remove them, or print them on "
                   "standard error.";
        case Diagnosis::printed_not_returned: return "Your function prints the answer; it should return it.";
        case Diagnosis::missing_function:
            return "The test uses a function or a class that your code does not have, or declares in another "
                   "way. Check "
                   "its name and its parameters against the statement.";
        case Diagnosis::memory_error:
            return "The result is right, but the memory check found a leak or a bad access. Run your program "
                   "with valgrind to find it.";
        case Diagnosis::wrong_type:
            return "Your function returns the wrong type of value. Check which type the statement asks for, "
                   "and that every "
                   "path through the function ends in a return.";
    }
    return {};
}

std::string_view describe(Diagnosis diagnosis) {
    switch (diagnosis) {
        case Diagnosis::read_past_input: return "reads more input than there is";
        case Diagnosis::crash_after_answer: return "crashes after the right answer";
        case Diagnosis::no_output: return "prints nothing";
        case Diagnosis::whitespace: return "has the wrong whitespace";
        case Diagnosis::letter_case: return "has the wrong upper or lower case";
        case Diagnosis::number_format: return "writes numbers in the wrong format";
        case Diagnosis::line_order: return "prints the lines in the wrong order";
        case Diagnosis::prompt: return "prints a prompt";
        case Diagnosis::missing_output: return "leaves out lines";
        case Diagnosis::extra_output: return "prints extra lines";
        case Diagnosis::printed_not_returned: return "prints the answer instead of returning it";
        case Diagnosis::missing_function: return "lacks a function or a class";
        case Diagnosis::wrong_type: return "returns the wrong type";
        case Diagnosis::memory_error: return "leaks or misuses memory";
    }
    return {};
}

std::string explain(const Doubt& doubt) {
    return fmt::format("This failure may not be your fault: {}. {}", printable(doubt.cause),
                       doubt_advice[static_cast<std::size_t>(doubt.kind)].for_student);
}

std::string_view fix_for(Doubt::Kind kind) {
    return doubt_advice[static_cast<std::size_t>(kind)].for_teacher;
}

std::string advice_on_error(std::string_view error) {
    const auto* pitfall = std::ranges::find_if(pitfalls, [&](const Pitfall& known) {
        return has_any(error, known.subjects) && has_any(error, known.complaints);
    });
    return pitfall == pitfalls.end() ? "" : std::string(pitfall->advice);
}

}  // namespace judge
