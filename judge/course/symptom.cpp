#include "judge/course/symptom.hpp"

#include <fmt/format.h>

#include "judge/base/signals.hpp"
#include "judge/base/words.hpp"
#include "judge/languages/compile_errors.hpp"

namespace judge {
namespace {

constexpr std::size_t longest_error = 160;

/// The first error's own words, without its place.
std::string gist_of(const std::string& error_text) {
    for (const std::string& line : split(first_error_in(error_text).text, '\n')) {
        if (const std::size_t error = line.find("rror"); error != std::string::npos) {
            std::string gist = line.substr(line.rfind(' ', error) + 1);
            std::erase_if(gist, is_digit);
            return gist;
        }
    }
    return error_text;
}

std::string gist_of(const TestResult& result) {
    if (!result.crash.what.empty()) {
        return result.crash.what.substr(0, result.crash.what.find(':'));
    }
    return result.cause == Cause::signal ? std::string(signal_name(result.status)) : "";
}

/// What follows that line may come from another mistake.
std::string first_wrong_line(const Evidence& evidence) {
    const auto marked = std::ranges::find_if(evidence.actual.lines,
                                             [](const ExcerptLine& line) { return line.mark.has_value(); });
    return marked == evidence.actual.lines.end()
               ? evidence.output_digest
               : fmt::format("{} {}", marked->number, join(split_words(marked->bytes), " "));
}

}  // namespace

Symptom symptom_of_compile_error(const Judgement& judgement) {
    return {.verdict = Verdict::compile_error, .error = gist_of(judgement.message).substr(0, longest_error)};
}

Symptom symptom_of(const TestResult& result, std::size_t test) {
    if (result.diagnosis) {
        return {.verdict = result.verdict(), .diagnosis = result.diagnosis};
    }
    if (result.verdict() == Verdict::wrong_answer) {
        return {.test = test, .output = result.evidence ? first_wrong_line(*result.evidence) : ""};
    }
    return {
        .verdict = result.verdict(),
        .error = result.verdict() == Verdict::runtime_error ? gist_of(result).substr(0, longest_error) : ""};
}

}  // namespace judge
