#include "judge/languages/crash_site.hpp"

#include <algorithm>
#include <charconv>
#include <span>

#include "judge/base/encoding.hpp"
#include "judge/base/words.hpp"
#include "judge/languages/tokens.hpp"

namespace judge {
namespace {

using Lines = std::vector<std::string>;

std::string after(std::string_view line, std::string_view mark) {
    return std::string(trim(line.substr(line.find(mark) + mark.size())));
}

/// Looks for "NAME:12" or `"NAME", line 12`.
bool locate(const std::string& line, const Program& program, Crash& crash) {
    for (const ProgramFile& file : program.files) {
        for (const char* joint : {":", "\", line "}) {
            const std::string mark = fs::path(file.name).filename().native() + joint;
            const std::size_t at = line.find(mark);
            const bool is_whole_name =
                at == 0 || (at != std::string::npos && contains("/( \"", line.substr(at - 1, 1)));
            const bool is_a_librarys =
                contains(line, "at java.") || contains(line, "/lib/python") || contains(line, "/include/");
            std::size_t number = 0;
            if (is_whole_name && !is_a_librarys) {
                std::from_chars(line.data() + at + mark.size(), line.data() + line.size(), number);
            }
            const Lines code = number == 0 ? Lines() : split(with_unix_newlines(file.contents), '\n');
            if (number > 0 && number <= code.size()) {
                crash.file = file.own_name;
                crash.line = static_cast<int>(number);
                crash.code = trim(code[number - 1]).substr(0, kilobytes(1).count);
                return true;
            }
        }
    }
    return false;
}

/// Python lists the innermost call last, and then the exception.
void read_traceback(std::span<const std::string> lines, const Program& program, Crash& crash) {
    for (const std::string& line : lines.subspan(1)) {
        if (line.starts_with("  File ")) {
            locate(line, program, crash);
        } else if (!line.starts_with(' ') && !line.starts_with('[')) {
            crash.what = line;
            return;
        }
    }
}

/// What went wrong, if this line opens a report in which the innermost call comes first.
std::string opening_of(const Lines& lines, std::size_t at) {
    const std::string& line = lines[at];
    const std::string next = at + 1 < lines.size() ? lines[at + 1] : "";
    if (line.starts_with("Exception in thread \"")) {
        return after(line, "\" ");
    }
    if (line.starts_with("Caused by: ")) {
        return after(line, ": ");
    }
    if (line.starts_with("thread '") && contains(line, " panicked at ")) {
        return line.ends_with(':') ? next : after(line, " panicked at ");
    }
    if (line.starts_with("terminate called after throwing an instance of '")) {
        const std::string type = replace_all(after(line, "instance of "), "'", "");
        return contains(next, "what():") ? type + ": " + after(next, "what():") : type;
    }
    for (const char* mark : {": runtime error: ", "ERROR: AddressSanitizer: "}) {
        if (contains(line, mark)) {
            const std::string what = after(line, mark);
            return what.substr(0, what.find(" on "));
        }
    }
    if (contains(line, ": Assertion ") && line.ends_with("failed.")) {
        return "Assertion " + after(line, ": Assertion ");
    }
    return next.starts_with("    at ") && !line.starts_with(' ') ? line : "";
}

void read_habits(const Program& program, Crash& crash) {
    int scanners = 0;
    for (const ProgramFile& file : program.files) {
        const std::vector<Token> tokens = tokenize(file.contents, Syntax::braces);
        const auto spells = [&](std::size_t at, const std::vector<std::string_view>& words) {
            return at + words.size() <= tokens.size() &&
                   std::ranges::equal(std::span(tokens).subspan(at, words.size()), words, {}, &Token::text);
        };
        for (std::size_t at = 0; at < tokens.size(); ++at) {
            scanners += tokens[at].text == "Scanner" && spells(at + 1, {"(", "System", ".", "in"}) ? 1 : 0;
            crash.has_void_main |=
                program.language == "c" && tokens[at].text == "void" && spells(at + 1, {"main"});
        }
    }
    crash.has_several_scanners = scanners > 1;
}

}  // namespace

Crash read_memory_report(const std::string& report, const Program& program) {
    Crash crash{.what = report.substr(0, report.find('\n'))};
    std::ignore = std::ranges::any_of(split(report, '\n'),
                                      [&](const std::string& line) { return locate(line, program, crash); });
    return crash;
}

Crash read_crash_report(const std::string& errors, const Program& program) {
    Crash crash;
    read_habits(program, crash);
    const Lines lines = split(errors, '\n');
    for (std::size_t at = 0; at < lines.size(); ++at) {
        if (lines[at].ends_with("Traceback (most recent call last):")) {
            read_traceback(std::span(lines).subspan(at), program, crash);
        } else if (std::string what = opening_of(lines, at); !what.empty()) {
            // An abort only follows what was said before it.
            crash.what = what == "ABRT" && !crash.what.empty() ? crash.what : std::move(what);
            std::ignore = std::any_of(lines.begin() + static_cast<std::ptrdiff_t>(at), lines.end(),
                                      [&](const std::string& line) { return locate(line, program, crash); });
        }
    }
    crash.what = program.in_own_names(crash.what.substr(0, kilobytes(1).count / 4));
    return crash;
}

}  // namespace judge
