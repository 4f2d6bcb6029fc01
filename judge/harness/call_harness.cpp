#include "judge/harness/call_harness.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "judge/base/words.hpp"
#include "judge/languages/compile_errors.hpp"
#include "judge/submission/definitions.hpp"

namespace judge {
namespace {

/// The number in the first "judge_call_12" or "JudgeCall12" of a compiler's words.
std::optional<std::size_t> call_named_in(std::string_view text) {
    for (const std::string_view mark : {"judge_call_", "JudgeCall"}) {
        for (std::size_t at = text.find(mark); at != std::string_view::npos; at = text.find(mark, at + 1)) {
            std::size_t number = 0;
            if (std::from_chars(text.begin() + at + mark.size(), text.end(), number).ec == std::errc()) {
                return number;
            }
        }
    }
    return std::nullopt;
}

/// Without our own file, and without the lines that quote our own code.
std::string in_terms_of_the_call(const std::string& error) {
    std::vector<std::string> lines = split(error, '\n');
    std::string& first = lines.front();
    const std::size_t start =
        contains(first, "error: ") ? first.find("error: ") + 7 : first.find("undefined reference");
    first.erase(0, start == std::string::npos ? 0 : start);
    std::erase_if(lines, [](const std::string& line) {
        const std::string text = lowercase(line);
        return contains(text, "judge") || text.starts_with("collect2") || text.ends_with(" errors") ||
               text.ends_with(" error") || text.find_first_not_of(" |^~") == std::string::npos;
    });
    lines.resize(std::min<std::size_t>(lines.size(), 8));
    return lines.empty() ? "the call does not compile" : join(lines, "\n");
}

/// So that one spec serves every language, `is_valid` also finds the `isValid` that Java and JavaScript
/// prefer.
std::string in_camel_case_where_defined(std::string code, const Program& program) {
    const auto is_written = [&](std::string_view name) {
        return std::ranges::any_of(program.files,
                                   [&](const ProgramFile& file) { return contains(file.contents, name); });
    };
    const std::string original = code;
    for (const Token& token : tokenize(original, Syntax::braces)) {
        const std::string camel =
            in_camel_case(std::string(token.kind == Token::Kind::name ? token.text : ""));
        if (!camel.empty() && camel != token.text && !is_written(token.text) && is_written(camel)) {
            code = with_name_replaced(code, Syntax::braces, token.text, camel);
        }
    }
    return code;
}

}  // namespace

CallHarness::CallHarness(Program program, const Language& language, const std::set<Call>& calls)
    : program_(std::move(program)) {
    if (language.naming == Naming::java) {
        dialect_ = Dialect::java;
    } else if (language.naming == Naming::c) {
        dialect_ = language.is_source("any.cpp") ? Dialect::cpp : Dialect::c;
    } else if (language.is_source("any.js")) {
        dialect_ = Dialect::javascript;
    } else if (language.naming != Naming::python) {
        throw ValueError(
            fmt::format("calls cannot be made in {}; use Python, Java, C, C++ or JavaScript", language.name));
    }
    for (const Call& call : calls) {
        const auto as_written = [&](const std::string& code) {
            return dialect_ == Dialect::java || dialect_ == Dialect::javascript
                       ? in_camel_case_where_defined(code, program_)
                       : code;
        };
        entries_.push_back(
            {.key = call,
             .call = {.setup = as_written(call.setup), .expression = as_written(call.expression)}});
    }
}

Harness CallHarness::harness(LanguageRules rules) const {
    Harness harness{.program = program_, .rules = std::move(rules)};
    if (dialect_ == Dialect::python) {
        harness.add_built_in("judge_records.py");
        harness.add_built_in("judge_top_level.py");
        harness.program.main_file = harness.add_built_in("judge_call.py");
    } else if (dialect_ == Dialect::javascript) {
        // The names of an ES module can only be reached from inside it.
        if (const auto file =
                std::ranges::find(harness.program.files, program_.module_file, &ProgramFile::name);
            file != harness.program.files.end() && file->name.ends_with(".mjs")) {
            file->contents.insert(0, file->contents.starts_with("#!") ? "//" : "")
                .insert(0, "globalThis.judgeEvaluate = (judgeCode) => eval(judgeCode); ");
        }
        harness.program.main_file = harness.add_built_in("judge_call.cjs");
    } else if (dialect_ == Dialect::java) {
        add_java(harness);
    } else {
        add_c(harness);
    }
    return harness;
}

bool CallHarness::leave_out_rejected(const std::string& errors) {
    std::set<std::size_t> blamed;
    const auto blame = [&](std::optional<std::size_t> number, const std::string& error) {
        if (!number || *number >= entries_.size() || !entries_[*number].error.empty() ||
            !blamed.insert(*number).second) {
            return;
        }
        Entry& entry = entries_[*number];
        if (contains(error, "void cannot be converted to Object") && !entry.is_statement) {
            entry.is_statement = true;
        } else {
            entry.error = in_terms_of_the_call(error);
        }
    };
    // An error inside a template names its call on a line before it, and one inside a macro on a line after
    // it.
    const std::vector<std::string> lines = split(errors, '\n');
    std::optional<std::size_t> instantiating;
    for (auto line = lines.begin(); line != lines.end(); ++line) {
        if (line->ends_with("required from here")) {
            instantiating = call_named_in(*line);
        } else if (contains(*line, ": In ")) {
            instantiating.reset();
        } else if (opens_an_error(*line)) {
            const auto end = std::find_if(line + 1, lines.end(), [](const std::string& next) {
                return opens_an_error(next) || contains(next, ": In ") || contains(next, ": warning: ");
            });
            const std::string error = join({line, end}, "\n");
            const std::optional<std::size_t> named = call_named_in(
                contains(error, "expansion of macro") || contains(error, "requested here") ? error : *line);
            blame(named ? named : instantiating, error);
        }
    }
    return !blamed.empty();
}

const std::string* CallHarness::error_for(const Call& call) const {
    const std::string& error = entries_.at(number_of(call)).error;
    return error.empty() ? nullptr : &error;
}

std::vector<std::string> CallHarness::arguments_for(const Call& call) const {
    if (dialect_ == Dialect::python || dialect_ == Dialect::javascript) {
        const Call& written = entries_.at(number_of(call)).call;
        return {program_.module_file, written.setup, written.expression};
    }
    return {std::to_string(number_of(call))};
}

std::size_t CallHarness::number_of(const Call& call) const {
    return static_cast<std::size_t>(std::ranges::lower_bound(entries_, call, {}, &Entry::key) -
                                    entries_.begin());
}

}  // namespace judge
