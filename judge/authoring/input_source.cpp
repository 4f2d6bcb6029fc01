#include "judge/authoring/input_source.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <random>
#include <unordered_set>

#include "judge/base/encoding.hpp"
#include "judge/base/printable.hpp"
#include "judge/base/words.hpp"
#include "judge/grading/test_files.hpp"

namespace judge {
namespace {

constexpr Bytes most_remembered = megabytes(64);

/// Completes "on ...".
std::string name_of(const GeneratedTest& generated) {
    constexpr std::size_t longest = 60;
    if (!generated.arguments.empty()) {
        return fmt::format("the input from 'generator {}'", join(generated.arguments, " "));
    }
    return fmt::format("the input '{}'{}", printable(trim(generated.input).substr(0, longest)),
                       trim(generated.input).size() > longest ? "..." : "");
}

/// A claim about every input rests on this list, so it is checked against the only other inputs that we know.
void require_tests_among(const std::vector<std::string>& inputs, const ProblemPrograms& programs) {
    const auto words_of = [](const std::string& input) {
        return join(split_words(decode_text(input).utf8), " ");
    };
    std::unordered_set<std::string> listed;
    std::ranges::transform(inputs, std::inserter(listed, listed.end()), words_of);
    for (const Test& test : programs.problem().tests) {
        const Descriptor input = open_input(test);
        if (!test.stimulus.only_reads_source() && !listed.contains(words_of(input.read_all())) &&
            !programs.validate_input(input, test.name)) {
            throw ProblemError(
                programs.problem().generator,
                fmt::format("{} does not list every input: {} is missing; fix the generator, or remove 'all' "
                            "from 'stress'",
                            display_path(programs.problem().generator), place_of_input(test)));
        }
    }
}

}  // namespace

TestData GeneratedTest::data() const {
    return {
        .name = name_of(*this), .input = memory_file(input), .answer = memory_file(answer), .points = points};
}

std::vector<std::string> list_inputs(const ProblemPrograms& programs) {
    const std::vector<std::string> arguments =
        programs.problem().stress.all.value_or(std::vector<std::string>());
    const std::string occasion = fmt::format("with '{}'", join(arguments, " "));
    const std::string list = programs.generator().output(arguments, memory_file(), occasion).read_all();
    if (!list.ends_with("\n\n")) {
        throw ProblemError(
            programs.problem().generator,
            fmt::format("{} failed {}: it should print every input, each followed by an empty line",
                        display_path(programs.problem().generator), occasion));
    }
    std::vector<std::string> inputs;
    for (std::size_t start = 0, end = 0; (end = list.find("\n\n", start)) != std::string::npos;
         start = end + 2) {
        inputs.push_back(list.substr(start, end + 1 - start));
    }
    require_tests_among(inputs, programs);
    return inputs;
}

GeneratedTest answered(const ProblemPrograms& programs, GeneratedTest generated) {
    const Descriptor answer = programs.answer_to(memory_file(generated.input), "on " + name_of(generated));
    generated.answer = answer.read_all();
    if (const Comparison& comparison = programs.problem().comparison;
        !comparison.program.empty() && !comparison.has_interaction()) {
        generated.points = programs.check(generated.data(), answer).remarks.unplaced_points;
    }
    return generated;
}

InputSource::InputSource(const ProblemPrograms& programs, const Budget& budget)
    : programs_(programs), seed_(budget.seed) {
    const Problem& problem = programs.problem();
    programs.generator();
    programs.reference();
    if (!problem.stress.all) {
        if (problem.stress.seeded.empty()) {
            throw InputError(problem.origin,
                             "the spec does not say how to run the generator; add a test with 'args' "
                             "under 'generate', or add 'stress: {args: [...]}'");
        }
        return;
    }
    listed_ = list_inputs(programs);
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

std::shared_ptr<const GeneratedTest> InputSource::at(std::size_t index) {
    if (const std::scoped_lock lock(mutex_); remembered_.contains(index)) {
        return remembered_.at(index);
    }
    auto generated = std::make_shared<const GeneratedTest>(make(index));
    const Bytes size{sizeof(GeneratedTest) + generated->input.size() + generated->answer.size()};
    if (const std::scoped_lock lock(mutex_); remembered_size_ + size <= most_remembered) {
        remembered_size_ = remembered_size_ + size;
        remembered_[index] = generated;
    }
    return generated;
}

void InputSource::require_legal(const GeneratedTest& generated) {
    if (const auto rejection = programs_.validate_input(memory_file(generated.input), name_of(generated))) {
        const Problem& problem = programs_.problem();
        throw ProblemError(
            problem.generator,
            fmt::format("{} made an input that {} rejects: {}; fix the generator or the validator\n{}",
                        display_path(problem.generator), problem.validators.front().filename().native(),
                        name_of(generated), *rejection));
    }
}

GeneratedTest InputSource::make(std::size_t index) {
    GeneratedTest generated;
    if (listed_.empty()) {
        const auto& families = programs_.problem().stress.seeded;
        generated.arguments = families[index % families.size()];
        generated.arguments.push_back(std::to_string(seed_ + (index / families.size())));
        const std::string occasion = fmt::format("with '{}'", join(generated.arguments, " "));
        generated.input =
            programs_.generator().output(generated.arguments, memory_file(), occasion).read_all();
    } else {
        generated.input = listed_[index];
    }
    try {
        return answered(programs_, generated);
    } catch (const ProblemError&) {
        require_legal(generated);
        throw;
    }
}

}  // namespace judge
