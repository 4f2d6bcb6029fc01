#include "judge/cli/judge_once.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <future>
#include <set>

#include "judge/base/own_program.hpp"
#include "judge/base/words.hpp"
#include "judge/cli/backends.hpp"
#include "judge/cli/console.hpp"
#include "judge/formats/test_folder.hpp"
#include "judge/formats/test_names.hpp"
#include "judge/grading/own_input.hpp"
#include "judge/grading/prepared_problem.hpp"

namespace judge::cli {
namespace {

/// A class's feedback gives a test by its number, which counts unless a test or a group has it as its name.
std::vector<std::size_t> tests_meant_by(const std::string& name, const Problem& problem) try {
    return tests_called(name, problem);
} catch (const ValueError&) {
    if (name.empty() || !std::ranges::all_of(name, is_digit)) {
        throw;
    }
    return {parse_count(name, problem.tests.size()) - 1};
}

Problem with_chosen_tests(const Problem& problem, const Options& options) try {
    std::set<std::string> named;
    for (const std::string& name : options.tests) {
        for (const std::size_t test : tests_meant_by(name, problem)) {
            named.insert(problem.tests[test].name);
        }
    }
    Problem part = problem.keeping([&](const Test& test) {
        return named.contains(test.name) || (options.samples ? is_sample(test.name) : named.empty());
    });
    if (part.tests.empty()) {
        throw InputError(problem.tests_folder, "this problem has no samples; leave out --samples");
    }
    return part;
} catch (const ValueError& error) {
    throw InputError(fmt::format("--test: {}", error.what()));
}

Scope scope_of(const Judgement& judgement, const Problem& problem, const Options& options) {
    if (problem.samples_only || (options.samples && options.tests.empty())) {
        return Scope::samples;
    }
    if (!options.tests.empty()) {
        return Scope::chosen;
    }
    return options.fail_fast && judgement.deciding_test() != nullptr ? Scope::until_failure : Scope::all;
}

std::string own_name() {
    const fs::path self = own_program();
    const auto holds_us = [&](const fs::path& folder) { return real_path(folder / "judge") == self; };
    if (std::ranges::any_of(split(environment_variable("PATH"), ':'), holds_us)) {
        return "judge";
    }
    const std::string shown = display_path(self);
    return contains(shown, "/") ? shown : "./" + shown;
}

/// With every flag that could change a verdict.
std::vector<std::string> command_for(const Options& options) {
    const auto as_path = [](const std::string& name) { return name.starts_with('-') ? "./" + name : name; };
    std::vector<std::string> words = {own_name(), "run", as_path(options.problem),
                                      as_path(options.submission)};
    const auto add = [&](const char* flag, const std::string& value) {
        if (!value.empty()) {
            words.insert(words.end(), {flag, value});
        }
    };
    add("--language", options.language);
    add("--encoding", options.encoding);
    add("--time", options.time ? format_number(to_seconds(*options.time), 6) + "s" : "");
    add("--memory", options.memory ? replace_all(format_bytes(*options.memory), " ", "") : "");
    add("--isolation", options.isolation ? std::string(name_of(*options.isolation)) : "");
    add("--input", options.input);
    return words;
}

void show_progress(const ProgressLine& line, const Program& program, const JudgingProgress& progress) {
    using enum JudgingProgress::Stage;
    if (progress.stage == compiling) {
        line.show("Compiling " + program.origin.filename().native());
    } else if (progress.stage == locating_crash) {
        line.show("Looking for the line that crashed");
    } else if (progress.total > 0) {
        line.show_count("Testing", progress.finished, progress.total,
                        progress.failed == 0 ? "" : fmt::format("({} failed)", progress.failed));
    }
}

Judgement judge_as_asked(const PreparedProblem& prepared, const Program& program, const Options& options,
                         const std::optional<std::string>& input) {
    const ProgressLine line;
    const JudgingOptions judging{
        .jobs = options.jobs,
        .shortcuts = {.after_timeouts = !options.no_skip, .after_failure = options.fail_fast},
        .investigates = true,
        .on_progress = [&](const JudgingProgress& progress) { show_progress(line, program, progress); }};
    if (input) {
        return judge_on_input(prepared, program, options.input == "-" ? "" : options.input, *input, judging);
    }
    return prepared.adjusted(with_chosen_tests(prepared.problem(), options)).judge(program, judging);
}

}  // namespace

Judgement judge_once(const Options& options, const std::optional<std::string>& input) {
    // It takes about as long as all of the reading below.
    auto opening = std::async(open_sandbox, std::cref(options), CodeOwner::user);
    const Loader loader;
    Problem problem = loader.load_with_flags(options);
    problem = options.no_skip ? problem.without_early_stops() : problem;
    // The names of unit tests are not known yet.
    const Problem chosen =
        problem.has_tests_of(Stimulus::Kind::unit_file) ? problem : with_chosen_tests(problem, options);
    const Program program = loader.load_submission(options, problem);

    Judgement judgement;
    try {
        const Engine engine = open_engine(options, loader.languages, opening.get());
        judgement = judge_as_asked(prepare(engine, problem, options), program, options, input);
        warn_if_cache_is_unwritable(engine);
    } catch (const InputError&) {
        throw;
    } catch (const std::runtime_error& fault) {
        judgement = judge_error_for(chosen, program, loader.languages.named(program.language), fault.what());
    }
    judgement.scope = input ? judgement.scope : scope_of(judgement, problem, options);
    if (judgement.scope != Scope::all) {
        judgement.score.reset();
    }
    judgement.message = problem.in_users_paths(judgement.message);
    judgement.command = command_for(options);
    return judgement;
}

}  // namespace judge::cli
