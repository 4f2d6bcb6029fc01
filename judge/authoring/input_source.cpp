#include "judge/authoring/input_source.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <random>
#include <unordered_set>

#include "judge/base/encoding.hpp"
#include "judge/base/printable.hpp"
#include "judge/base/words.hpp"

namespace judge {
namespace {

constexpr Bytes most_remembered = megabytes(64);

/// Completes "on ...".
std::string name_of(const Trial& trial) {
    constexpr std::size_t longest = 60;
    if (!trial.arguments.empty()) {
        return fmt::format("the input from 'generator {}'", join(trial.arguments, " "));
    }
    return fmt::format("the input '{}'{}", printable(trim(trial.input).substr(0, longest)),
                       trim(trial.input).size() > longest ? "..." : "");
}

/// A claim about every input rests on this list, so it is held against the only other inputs that we know.
void require_tests_among(const std::vector<std::string>& inputs, Toolbox& tools) {
    const auto words_of = [](const std::string& input) {
        return join(split_words(decode_text(input).utf8), " ");
    };
    std::unordered_set<std::string> listed;
    std::ranges::transform(inputs, std::inserter(listed, listed.end()), words_of);
    for (const Test& test : tools.problem().tests) {
        const Descriptor input = open_file(test.input);
        if (!listed.contains(words_of(input.read_all())) && !tools.objection_to(input, test.name)) {
            throw ProblemError(
                tools.problem().generator,
                fmt::format(
                    "{} does not list every input: it lacks {}; mend it, or remove 'all' from 'stress'",
                    display_path(tools.problem().generator), display_path(test.input)));
        }
    }
}

}  // namespace

Question Trial::question() const {
    return {
        .name = name_of(*this), .input = memory_file(input), .answer = memory_file(answer), .points = points};
}

std::vector<std::string> list_inputs(Toolbox& tools) {
    const std::vector<std::string> arguments =
        tools.problem().stress.all.value_or(std::vector<std::string>());
    const std::string occasion = fmt::format("with '{}'", join(arguments, " "));
    const std::string list = tools.generator().output(arguments, memory_file(), occasion).read_all();
    if (!list.ends_with("\n\n")) {
        throw ProblemError(
            tools.problem().generator,
            fmt::format("{} failed {}: it should print every input, each followed by an empty line",
                        display_path(tools.problem().generator), occasion));
    }
    std::vector<std::string> inputs;
    for (std::size_t start = 0, end = 0; (end = list.find("\n\n", start)) != std::string::npos;
         start = end + 2) {
        inputs.push_back(list.substr(start, end + 1 - start));
    }
    require_tests_among(inputs, tools);
    return inputs;
}

Trial answered(Toolbox& tools, Trial trial) {
    const Descriptor answer = tools.answer_to(memory_file(trial.input), "on " + name_of(trial));
    trial.answer = answer.read_all();
    if (const Comparison& comparison = tools.problem().comparison;
        !comparison.program.empty() && !comparison.is_dialogue()) {
        trial.points = tools.check(trial.question(), answer).remarks.unplaced_points;
    }
    return trial;
}

InputSource::InputSource(Toolbox& tools, const Budget& budget) : tools_(tools), seed_(budget.seed) {
    const Problem& problem = tools.problem();
    tools.generator();
    tools.reference();
    if (!problem.stress.all) {
        if (problem.stress.seeded.empty()) {
            throw InputError(problem.origin,
                             "the spec does not say how to run the generator; add a test with 'args' "
                             "under 'generate', or add 'stress: {args: [...]}'");
        }
        return;
    }
    listed_ = list_inputs(tools);
    if (budget.is_open()) {
        // The first difference is then the smallest.
        std::ranges::stable_sort(listed_, {}, &std::string::size);
    } else {
        std::ranges::shuffle(listed_, std::mt19937_64(seed_));
    }
}

std::optional<std::size_t> InputSource::total() const {
    return listed_.empty() ? std::nullopt : std::optional(listed_.size());
}

std::shared_ptr<const Trial> InputSource::at(std::size_t index) {
    if (const std::scoped_lock lock(mutex_); remembered_.contains(index)) {
        return remembered_.at(index);
    }
    auto trial = std::make_shared<const Trial>(make(index));
    const Bytes size{sizeof(Trial) + trial->input.size() + trial->answer.size()};
    if (const std::scoped_lock lock(mutex_); remembered_size_ + size <= most_remembered) {
        remembered_size_ = remembered_size_ + size;
        remembered_[index] = trial;
    }
    return trial;
}

void InputSource::require_legal(const Trial& trial) {
    if (const auto objection = tools_.objection_to(memory_file(trial.input), name_of(trial))) {
        const Problem& problem = tools_.problem();
        throw ProblemError(problem.generator,
                           fmt::format("{} made an input that {} rejects: {}; mend one of the two\n{}",
                                       display_path(problem.generator), problem.validator.filename().native(),
                                       name_of(trial), *objection));
    }
}

Trial InputSource::make(std::size_t index) {
    Trial trial;
    if (listed_.empty()) {
        const auto& families = tools_.problem().stress.seeded;
        trial.arguments = families[index % families.size()];
        trial.arguments.push_back(std::to_string(seed_ + (index / families.size())));
        const std::string occasion = fmt::format("with '{}'", join(trial.arguments, " "));
        trial.input = tools_.generator().output(trial.arguments, memory_file(), occasion).read_all();
    } else {
        trial.input = listed_[index];
    }
    try {
        return answered(tools_, trial);
    } catch (const ProblemError&) {
        require_legal(trial);
        throw;
    }
}

}  // namespace judge
