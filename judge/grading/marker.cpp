#include "judge/grading/marker.hpp"

#include "judge/base/encoding.hpp"
#include "judge/base/words.hpp"
#include "judge/checkers/compare.hpp"
#include "judge/checkers/near_miss.hpp"

namespace judge {
namespace {

/// Diagnosing holds several copies of an output in memory.
constexpr Bytes largest_diagnosed = megabytes(1);

void drop_those_in(const Descriptor& answer, std::vector<Prompt>& prompts) {
    const std::string text =
        prompts.empty() ? "" : answer.read_at(0, std::min(answer.size(), largest_diagnosed).count);
    std::erase_if(prompts, [&](const Prompt& prompt) { return prompt.starts_a_line_of(text); });
}

}  // namespace

Marker::Marker(Toolbox& tools, const Executable& submission)
    : tools_(tools), prompts_(find_prompts(submission.program, submission.toolchain.language)) {
    // Else a program could print two answers, and have the wrong one taken away as its prompt.
    if (tools.problem().ignored.contains(Lapse::prompts)) {
        for (const Test& test : tools.problem().tests) {
            if (!prompts_.empty()) {
                drop_those_in(tools.open_test(test, 0).answer, prompts_);
            }
        }
    }
}

Reading Marker::read(const Question& question, const Descriptor& output, const Lapses& ignored) const {
    if (!ignored.contains(Lapse::prompts) || prompts_.empty()) {
        return read_as_it_is(question, output, ignored);
    }
    std::vector<Prompt> prompts = prompts_;
    drop_those_in(question.answer, prompts);
    Descriptor rest = memory_file(without_prompts(output.read_all(), prompts));
    Reading reading = read_as_it_is(question, rest, ignored);
    if (rest.size() == output.size()) {
        return reading;
    }
    // Leniency must never cost a mark.
    if (!reading.ruling.is_accepted && holds_the_answer(question, output, {})) {
        return read_as_it_is(question, output, {});
    }
    reading.forgiven.insert(Lapse::prompts);
    reading.without_prompts = std::move(rest);
    return reading;
}

bool Marker::holds_the_answer(const Question& question, const Descriptor& output, const Lapses& ignored) const
    try {
    return read(question, output, ignored).ruling.is_accepted;
} catch (const ProblemError&) {
    return false;
}

std::optional<Diagnosis> Marker::diagnose(const Question& question, const Descriptor& output) const {
    if (std::max(question.answer.size(), output.size()) > largest_diagnosed) {
        return output.size() == Bytes() ? std::optional(Diagnosis::no_output) : std::nullopt;
    }
    const Problem& problem = tools_.problem();
    const auto text_of = [&](const Descriptor& file) {
        return problem.ignored.contains(Lapse::letter_case) ? fold_case(file.read_all()) : file.read_all();
    };
    std::string answer = text_of(question.answer);
    answer.erase(0, answer.starts_with(utf8_bom) ? utf8_bom.size() : 0);
    const std::string printed = text_of(output);
    if (printed.empty() || (trim(printed).empty() && !trim(answer).empty())) {
        return Diagnosis::no_output;
    }
    // Where a checker decides, being like the answer shows nothing.
    const Comparison comparison = problem.comparison_for(question.setting);
    const bool answer_decides = comparison.is_built_in();
    if (const auto slip = answer_decides ? slip_in_form(comparison, answer, printed) : std::nullopt) {
        return slip;
    }
    Lapses with_prompts = problem.ignored;
    if (with_prompts.insert(Lapse::prompts).second && !prompts_.empty() &&
        holds_the_answer(question, output, with_prompts)) {
        return Diagnosis::prompt;
    }
    return answer_decides ? slip_in_length(comparison, answer, printed) : std::nullopt;
}

Reading Marker::read_as_it_is(const Question& question, const Descriptor& output,
                              const Lapses& ignored) const {
    Reading reading{.ruling = tools_.check(question, output)};
    const Comparison comparison = tools_.problem().comparison_for(question.setting);
    if (!reading.ruling.is_accepted && ignored.contains(Lapse::letter_case) && comparison.is_built_in()) {
        const auto difference = compare(comparison, memory_file(fold_case(question.answer.read_all())),
                                        memory_file(fold_case(output.read_all())));
        reading.ruling.is_accepted = !difference;
        reading.ruling.difference = difference;
        reading.forgiven.insert(Lapse::letter_case);
    }
    return reading;
}

}  // namespace judge
