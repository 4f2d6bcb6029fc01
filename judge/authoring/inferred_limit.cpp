#include "judge/authoring/inferred_limit.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "judge/base/files.hpp"
#include "judge/base/serial.hpp"
#include "judge/base/sha256.hpp"
#include "judge/base/words.hpp"
#include "judge/grading/judging.hpp"
#include "judge/submission/read_problem_program.hpp"

namespace judge {
namespace {

constexpr Duration longest_measured = std::chrono::seconds(60);

struct Pacemaker {
    Duration time{};
    std::string example;
};

struct Entrant {
    std::string name;
    Program program;
    std::set<std::string> tests;
};

std::vector<Entrant> entrants_among(const std::vector<ExampleSubmission>& examples,
                                    ProblemPrograms& programs) {
    const LanguageTable& languages = programs.builder().languages();
    std::vector<Entrant> entrants;
    for (const ExampleSubmission& example : examples) {
        Entrant entrant{.name = example.category + "/" + example.path.filename().native()};
        for (const Expectation& expectation : example.expectations) {
            for (const std::size_t test :
                 expectation.must_fit_the_limit ? expectation.tests : std::vector<std::size_t>()) {
                entrant.tests.insert(programs.problem().tests[test].name);
            }
        }
        try {
            if (!entrant.tests.empty()) {
                entrant.program = read_example(example, languages, programs.problem());
                programs.builder().toolchain_for(languages.named(entrant.program.language));
                entrants.push_back(std::move(entrant));
            }
        } catch (const std::runtime_error&) {
            continue;  // Verifying reports these.
        }
    }
    return entrants;
}

std::string key_for(const std::vector<Entrant>& entrants, const Problem& problem) {
    std::string all;
    for (const Entrant& entrant : entrants) {
        all += sha256_hex(names_and_contents(entrant.program.files) + serialise(entrant.tests));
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

Pacemaker measure(const std::vector<Entrant>& entrants, ProblemPrograms& programs, const JobPool& pool) {
    Problem generous = programs.problem();
    generous.limits.wall = generous.limits.time = longest_measured;
    generous.score_tree.reset();
    std::vector<Pacemaker> times(entrants.size());
    pool.for_each("inferring the time limit", entrants.size(), [&](std::size_t index) {
        const Entrant& entrant = entrants[index];
        const Problem part =
            generous.keeping([&](const Test& test) { return entrant.tests.contains(test.name); });
        const Judgement judgement =
            judge_submission(programs, part, entrant.program,
                             {.jobs = std::max<std::size_t>(1, pool.jobs / entrants.size()),
                              .shortcuts = {.after_timeouts = true}});
        if (judgement.verdict == Verdict::judge_error) {
            if (is_broken(programs.builder(), entrant.program.language)) {
                return;
            }
            if (judgement.faulty_file.empty()) {
                throw HostError(
                    fmt::format("the time limit cannot be inferred, as {} could not be judged\n{}",
                                entrant.name, judgement.message));
            }
            throw ProblemError(judgement.faulty_file, judgement.message);
        }
        if (judgement.verdict != Verdict::compile_error &&
            std::ranges::count(judgement.tests, Verdict::time_limit, &TestResult::verdict) == 0) {
            times[index] = {.time = judgement.most_cpu(), .example = entrant.name};
        }
    });
    return times.empty() ? Pacemaker() : std::ranges::max(times, {}, &Pacemaker::time);
}

/// The file holds seconds, a space, and the example's name.
std::optional<Pacemaker> recall(const fs::path& file) try {
    const std::vector<std::string> words = split_words(try_read_file(file).value_or(""));
    return words.size() == 2
               ? std::optional<Pacemaker>({.time = parse_duration(words[0]), .example = words[1]})
               : std::nullopt;
} catch (const ValueError&) {
    return std::nullopt;
}

void remember(const Pacemaker& slowest, const fs::path& file) try {
    write_file_atomically(file, fmt::format("{:.6f} {}\n", to_seconds(slowest.time), slowest.example));
} catch (const std::runtime_error&) {
    return;  // It is then measured again.
}

}  // namespace

void infer_time_limit(ProblemPrograms& programs, Problem& problem, const JobPool& pool,
                      const fs::path& cache) {
    const PackageChecks package_checks = problem.package_checks.value_or(PackageChecks());
    const std::vector<Entrant> entrants = entrants_among(package_checks.examples, programs);
    const fs::path file = cache.empty() ? cache : cache / "time-limits" / key_for(entrants, problem);
    const std::optional<Pacemaker> known = recall(file);
    const Pacemaker slowest = known ? *known : measure(entrants, programs, pool);
    if (slowest.example.empty()) {
        throw InputError(problem.in_users_paths(display_path(problem.origin)),
                         "this has no time limit, and no accepted submission that runs here to infer one "
                         "from; put the seconds in a file .timelimit, or add --time");
    }
    if (!known && !file.empty()) {
        remember(slowest, file);
    }
    const double steps =
        to_seconds(slowest.time) * package_checks.margins.below / to_seconds(package_checks.margins.step);
    problem.limits.time = package_checks.margins.step *
                          std::max<std::int64_t>(1, static_cast<std::int64_t>(std::ceil(steps - 1e-9)));
    problem.time_source = fmt::format("{}, which needs {}", slowest.example, format_duration(slowest.time));
    problem.lacks_time_limit = false;
}

}  // namespace judge
