#include "judge/grading/time_limit_inference.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "judge/base/files.hpp"
#include "judge/base/serial.hpp"
#include "judge/base/sha256.hpp"
#include "judge/base/words.hpp"
#include "judge/submission/read_problem_program.hpp"

namespace judge {
namespace {

constexpr Duration longest_measured = std::chrono::seconds(60);

struct Measurement {
    Duration time{};
    std::string example;
};

struct TimedExample {
    std::string name;
    Program program;
    std::set<std::string> tests;
};

std::vector<TimedExample> examples_to_time(const std::vector<ExampleSubmission>& examples,
                                           const ProblemPrograms& programs) {
    const LanguageTable& languages = programs.builder().languages();
    std::vector<TimedExample> to_time;
    for (const ExampleSubmission& example : examples) {
        TimedExample timed{.name = example.category + "/" + example.path.filename().native()};
        for (const Expectation& expectation : example.expectations) {
            for (const std::size_t test :
                 expectation.must_fit_the_limit ? expectation.tests : std::vector<std::size_t>()) {
                timed.tests.insert(programs.problem().tests[test].name);
            }
        }
        try {
            if (!timed.tests.empty()) {
                timed.program = read_example(example, languages, programs.problem());
                programs.builder().toolchain_for(languages.named(timed.program.language));
                to_time.push_back(std::move(timed));
            }
        } catch (const std::runtime_error&) {
            continue;  // Verifying reports these.
        }
    }
    return to_time;
}

std::string measurement_key(const std::vector<TimedExample>& to_time, const Problem& problem) {
    std::string all;
    for (const TimedExample& timed : to_time) {
        all += sha256_hex(names_and_contents(timed.program.files) + serialise(timed.tests));
        all += timed.program.language == problem.verify.language ? timed.program.language : "";
    }
    for (const Test& test : problem.tests) {
        all += sha256_hex(open_file(test.input)) + serialise(test.options.arguments);
    }
    return sha256_hex(all);
}

bool is_broken(Builder& builder, const std::string& language) try {
    builder.require_working(builder.languages().named(language));
    return false;
} catch (const HostError&) {
    return true;
}

Measurement measure_slowest(const std::vector<TimedExample>& to_time, const PreparedProblem& prepared,
                            const JobPool& pool) {
    Problem generous = prepared.problem();
    generous.limits.wall = generous.limits.time = longest_measured;
    generous.score_tree.reset();
    generous.starts_fresh = true;
    std::vector<Measurement> times(to_time.size());
    pool.for_each("inferring the time limit", to_time.size(), [&](std::size_t index) {
        const TimedExample& timed = to_time[index];
        const Problem part =
            generous.keeping([&](const Test& test) { return timed.tests.contains(test.name); });
        const Judgement judgement = prepared.adjusted(part).judge(
            timed.program, {.jobs = std::max<std::size_t>(1, pool.jobs / to_time.size()),
                            .shortcuts = {.after_timeouts = true}});
        if (judgement.verdict == Verdict::judge_error) {
            if (is_broken(prepared.programs().builder(), timed.program.language)) {
                return;
            }
            if (judgement.faulty_file.empty()) {
                throw HostError(
                    fmt::format("the time limit cannot be inferred, as {} could not be judged\n{}",
                                timed.name, judgement.message));
            }
            throw ProblemError(judgement.faulty_file, judgement.message);
        }
        if (judgement.verdict != Verdict::compile_error &&
            std::ranges::count(judgement.tests, Verdict::time_limit, &TestResult::verdict) == 0) {
            times[index] = {.time = judgement.most_cpu(), .example = timed.name};
        }
    });
    return times.empty() ? Measurement() : std::ranges::max(times, {}, &Measurement::time);
}

/// The file holds seconds, a space, and the example's name.
std::optional<Measurement> load_measurement(const fs::path& file) try {
    const std::vector<std::string> words = split_words(try_read_file(file).value_or(""));
    return words.size() == 2
               ? std::optional<Measurement>({.time = parse_duration(words[0]), .example = words[1]})
               : std::nullopt;
} catch (const ValueError&) {
    return std::nullopt;
}

void save_measurement(const Measurement& slowest, const fs::path& file) try {
    write_file_atomically(file, fmt::format("{:.6f} {}\n", to_seconds(slowest.time), slowest.example));
} catch (const std::runtime_error&) {
    return;  // It is then measured again.
}

}  // namespace

Problem with_inferred_time_limit(const PreparedProblem& prepared, const JobPool& pool,
                                 const fs::path& cache) {
    Problem problem = prepared.problem();
    const Margins& margins = problem.verify.margins;
    const std::vector<TimedExample> to_time = examples_to_time(
        problem.verify.listed_examples.value_or(std::vector<ExampleSubmission>()), prepared.programs());
    const fs::path file = cache.empty() ? cache : cache / "time-limits" / measurement_key(to_time, problem);
    const std::optional<Measurement> known = load_measurement(file);
    const Measurement slowest = known ? *known : measure_slowest(to_time, prepared, pool);
    if (slowest.example.empty()) {
        throw InputError(problem.in_users_paths(display_path(problem.origin)),
                         "this package has no time limit, and no accepted submission can run here to infer "
                         "one; write the seconds in a file named .timelimit, or add --time");
    }
    if (!known && !file.empty()) {
        save_measurement(slowest, file);
    }
    const double steps = to_seconds(slowest.time) * margins.below / to_seconds(margins.step);
    problem.limits.time =
        margins.step * std::max<std::int64_t>(1, static_cast<std::int64_t>(std::ceil(steps - 1e-9)));
    problem.time_source = fmt::format("{}, which needs {}", slowest.example, format_duration(slowest.time));
    problem.lacks_time_limit = false;
    return problem;
}

}  // namespace judge
