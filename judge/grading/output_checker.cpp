#include "judge/grading/output_checker.hpp"

#include "judge/base/encoding.hpp"
#include "judge/base/words.hpp"
#include "judge/checkers/compare.hpp"
#include "judge/checkers/near_miss.hpp"
#include "judge/checkers/pasted_answer.hpp"
#include "judge/grading/marked_prompts.hpp"

namespace judge {
namespace {

/// Diagnosing holds several copies of an output in memory.
constexpr Bytes largest_diagnosed = megabytes(1);

std::string start_of(const Descriptor& file) {
    return file.is_open() ? file.read_at(0, std::min(file.size(), largest_diagnosed).count) : "";
}

bool is_a_question(std::string_view prompt) {
    return awaits_a_reply(prompt) && (std::ranges::any_of(prompt, is_letter) || !is_ascii(prompt));
}

MinorFaults without(MinorFault fault, MinorFaults faults) {
    faults.erase(fault);
    return faults;
}

void drop_those_in(const Descriptor& answer, std::vector<Prompt>& prompts) {
    const std::string text = prompts.empty() ? "" : start_of(answer);
    std::erase_if(prompts, [&](const Prompt& prompt) { return prompt.starts_a_line_of(text); });
}

}  // namespace

OutputChecker::OutputChecker(const ProblemPrograms& programs, const Program& submission,
                             const Language& language)
    : programs_(programs), prompts_(find_prompts(submission, language)), likely_(submission, language) {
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
    if (!ignored.contains(MinorFault::prompts)) {
        return check_as_it_is(data, output, ignored);
    }
    const std::string printed = output.read_all();
    const auto check_reading = [&](const std::string& reading) {
        Descriptor rest = memory_file(reading);
        CheckedOutput checked = check_as_it_is(data, rest, ignored);
        if (reading != printed) {
            checked.forgiven.insert(MinorFault::prompts);
            checked.without_prompts = std::move(rest);
        }
        return checked;
    };
    const std::vector<std::string> readings = readings_of(printed, data);
    CheckedOutput likeliest = check_reading(readings.front());
    // Ignoring a mistake must never lower a score.
    for (std::size_t other = 1; other < readings.size() && !likeliest.check.is_accepted; ++other) {
        if (holds_the_answer(data, memory_file(readings[other]), without(MinorFault::prompts, ignored))) {
            return check_reading(readings[other]);
        }
    }
    // This reading takes the most work, so it is made only now.
    if (!likeliest.check.is_accepted && output.size() <= largest_diagnosed) {
        for (const std::string& start : {readings.front(), readings.back()}) {
            const std::string rest = without_likely_prompts(start, data, LikelyPrompts::Reach::questions);
            if (rest != start &&
                holds_the_answer(data, memory_file(rest), without(MinorFault::prompts, ignored))) {
                return check_reading(rest);
            }
        }
    }
    return likeliest;
}

std::string OutputChecker::without_likely_prompts(const std::string& output, const TestData& data,
                                                  LikelyPrompts::Reach reach) const {
    const std::string answer = "\n" + start_of(data.answer);
    std::map<std::string_view, bool> known;
    return likely_.removed_from(output, start_of(data.input), reach, [&](std::string_view text) {
        if (!known.contains(text)) {
            // Prompts are looked for in other answers only where they can decide a verdict.
            known[text] =
                contains(answer, std::string("\n").append(text)) ||
                (programs_.problem().ignored.contains(MinorFault::prompts) && answers_with(text) > 0);
        }
        return known[text];
    });
}

std::vector<std::string> OutputChecker::readings_of(const std::string& output, const TestData& data) const {
    const bool is_marked = has_marked_prompts(output);
    std::vector<Prompt> from_source = prompts_;
    std::erase_if(from_source, [&](const Prompt& prompt) { return is_marked && prompt.is_argument; });
    drop_those_in(data.answer, from_source);
    std::vector<std::string> readings;
    const auto add = [&](std::string reading) {
        if (std::ranges::count(readings, reading) == 0) {
            readings.push_back(std::move(reading));
        }
    };
    // Only a question, or what every answer has, may stay on one test and go on another. Else a program could
    // give one answer as its prompt, and have it kept only where it is right.
    const auto is_optional = [&](std::string_view prompt) {
        return is_a_question(prompt) || answers_with(prompt) == programs_.problem().tests.size();
    };
    const std::string marked = with_fewer_marks(
        output, [&](std::string_view prompt) { return !is_optional(prompt) && answers_with(prompt) > 0; });
    add(without_prompts(without_marked_prompts(marked), from_source));
    if (is_marked) {
        const std::string answer = start_of(data.answer);
        const auto is_expected = [&](std::string_view prompt) {
            return is_optional(prompt) && contains(answer, trim(prompt));
        };
        add(without_prompts(unmarked(marked, [](std::string_view) { return false; }), from_source));
        add(without_prompts(unmarked(marked, is_expected), from_source));
    }
    add(unmarked(marked, is_optional));
    return readings;
}

std::size_t OutputChecker::answers_with(std::string_view line_start) const {
    const std::vector<std::string>& answers = answers_.get("", [&] {
        constexpr Bytes start = kilobytes(4);
        std::vector<std::string> texts;
        for (const Test& test : programs_.problem().tests) {
            texts.push_back("\n" + start_of(programs_.open_test(test, 0).answer).substr(0, start.count));
        }
        return texts;
    });
    const std::string wanted = std::string("\n").append(line_start);
    return static_cast<std::size_t>(std::ranges::count_if(answers, [&](const std::string& answer) {
        return !trim(line_start).empty() && contains(answer, wanted);
    }));
}

Descriptor OutputChecker::as_printed(Descriptor output) const {
    return programs_.problem().ignored.contains(MinorFault::prompts)
               ? memory_file(unmarked(output.read_all(), [](std::string_view) { return true; }))
               : std::move(output);
}

Doubts OutputChecker::doubts_about_prompts(const TestData& data, const Descriptor& output) const try {
    const Problem& problem = programs_.problem();
    if (std::max({data.input.size(), data.answer.size(), output.size()}) > largest_diagnosed) {
        return {};
    }
    const auto is_right_for = [&](std::string_view answer) {
        return holds_the_answer({.name = data.name,
                                 .input = data.input.duplicate(),
                                 .answer = memory_file(answer),
                                 .options = data.options},
                                output, problem.ignored);
    };
    const bool ignores_prompts = problem.ignored.contains(MinorFault::prompts);
    const std::string answer = data.answer.read_all();
    if (const std::optional<PastedAnswer> pasted = as_pasted(answer, data.input.read_all());
        pasted && is_right_for(ignores_prompts ? pasted->without_prompts : pasted->as_printed)) {
        return {
            {.kind = Doubt::Kind::answer_file,
             .cause = "the expected output also holds the typed input, as if it was copied from a terminal"}};
    }
    if (!ignores_prompts) {
        return {};
    }
    const std::string printed = readings_of(output.read_all(), data).front();
    if (const std::string rest = without_likely_prompts(printed, data, LikelyPrompts::Reach::any_string);
        rest != printed &&
        holds_the_answer(data, memory_file(rest), without(MinorFault::prompts, problem.ignored))) {
        return {{.kind = Doubt::Kind::possible_prompt,
                 .cause = "the output is right except for text that may or may not be a prompt"}};
    }
    // The reference is only run if the answer could be this output with something added.
    const std::vector<std::string> words = split_words(printed);
    if (!problem.reference.empty() && !problem.is_library() && data.options.arguments.empty() &&
        !words.empty() && contains(answer, words.back()) &&
        is_right_for(programs_.without_likely_prompts(programs_.answer_to(data.input, "on " + data.name),
                                                      data.input))) {
        return {{.kind = Doubt::Kind::answer_file,
                 .cause = "the expected output seems to hold a prompt of the reference solution"}};
    }
    return {};
} catch (const HostError&) {
    return {};  // A broken reference must not change a verdict that does not rest on it.
}

bool OutputChecker::holds_the_answer(const TestData& data, const Descriptor& output,
                                     const MinorFaults& ignored) const try {
    return check(data, output, ignored).check.is_accepted;
} catch (const ProblemError&) {
    return false;
}

std::optional<Diagnosis> OutputChecker::diagnose(const TestData& data, const Descriptor& output) const {
    const std::optional<Diagnosis> diagnosis = near_miss_in(data, output);
    if (!diagnosis || diagnosis == Diagnosis::no_output || diagnosis == Diagnosis::prompt) {
        return diagnosis;
    }
    // Such an output means something of its own, as "joker" does beside "JOKER".
    const std::string printed = output.read_all();
    const std::string answer = data.answer.read_all();
    const bool is_other_answer = trim(printed) != trim(answer) && programs_.is_some_answer(printed);
    return is_other_answer || is_taken_from_input(start_of(data.input), answer, printed, *diagnosis)
               ? std::nullopt
               : diagnosis;
}

std::optional<Diagnosis> OutputChecker::near_miss_in(const TestData& data, const Descriptor& output) const {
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
    if (with_prompts.insert(MinorFault::prompts).second && holds_the_answer(data, output, with_prompts)) {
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
