#include "judge/grading/output_checker.hpp"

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

OutputChecker::OutputChecker(const ProblemPrograms& programs, const Executable& submission)
    : programs_(programs), prompts_(find_prompts(submission.program, submission.toolchain.language)) {
    // Else a program could print two answers, and have the wrong one taken away as its prompt.
    if (programs.problem().ignored.contains(MinorFault::prompts)) {
        for (const Test& test : programs.problem().tests) {
            if (!prompts_.empty()) {
                drop_those_in(programs.open_test(test, 0).answer, prompts_);
            }
        }
    }
}

CheckedOutput OutputChecker::check(const TestData& data, const Descriptor& output,
                                   const MinorFaults& ignored) const {
    if (!ignored.contains(MinorFault::prompts) || prompts_.empty()) {
        return check_as_it_is(data, output, ignored);
    }
    std::vector<Prompt> prompts = prompts_;
    drop_those_in(data.answer, prompts);
    Descriptor rest = memory_file(without_prompts(output.read_all(), prompts));
    CheckedOutput checked = check_as_it_is(data, rest, ignored);
    if (rest.size() == output.size()) {
        return checked;
    }
    // Ignoring a mistake must never lower a score.
    if (!checked.check.is_accepted && holds_the_answer(data, output, {})) {
        return check_as_it_is(data, output, {});
    }
    checked.forgiven.insert(MinorFault::prompts);
    checked.without_prompts = std::move(rest);
    return checked;
}

bool OutputChecker::holds_the_answer(const TestData& data, const Descriptor& output,
                                     const MinorFaults& ignored) const try {
    return check(data, output, ignored).check.is_accepted;
} catch (const ProblemError&) {
    return false;
}

std::optional<Diagnosis> OutputChecker::diagnose(const TestData& data, const Descriptor& output) const {
    if (std::max(data.answer.size(), output.size()) > largest_diagnosed) {
        return output.size() == Bytes() ? std::optional(Diagnosis::no_output) : std::nullopt;
    }
    const Problem& problem = programs_.problem();
    const auto text_of = [&](const Descriptor& file) {
        return problem.ignored.contains(MinorFault::letter_case) ? fold_case(file.read_all())
                                                                 : file.read_all();
    };
    std::string answer = text_of(data.answer);
    answer.erase(0, answer.starts_with(utf8_bom) ? utf8_bom.size() : 0);
    const std::string printed = text_of(output);
    if (printed.empty() || (trim(printed).empty() && !trim(answer).empty())) {
        return Diagnosis::no_output;
    }
    // Where a checker decides, being like the answer shows nothing.
    const Comparison comparison = problem.comparison_for(data.options);
    const bool answer_decides = comparison.is_built_in();
    if (const auto near_miss =
            answer_decides ? near_miss_in_form(comparison, answer, printed) : std::nullopt) {
        return near_miss;
    }
    MinorFaults with_prompts = problem.ignored;
    if (with_prompts.insert(MinorFault::prompts).second && !prompts_.empty() &&
        holds_the_answer(data, output, with_prompts)) {
        return Diagnosis::prompt;
    }
    return answer_decides ? near_miss_in_length(comparison, answer, printed) : std::nullopt;
}

CheckedOutput OutputChecker::check_as_it_is(const TestData& data, const Descriptor& output,
                                            const MinorFaults& ignored) const {
    CheckedOutput checked{.check = programs_.check(data, output)};
    const Comparison comparison = programs_.problem().comparison_for(data.options);
    if (!checked.check.is_accepted && ignored.contains(MinorFault::letter_case) && comparison.is_built_in()) {
        const auto difference = compare(comparison, memory_file(fold_case(data.answer.read_all())),
                                        memory_file(fold_case(output.read_all())));
        checked.check.is_accepted = !difference;
        checked.check.difference = difference;
        checked.forgiven.insert(MinorFault::letter_case);
    }
    return checked;
}

}  // namespace judge
