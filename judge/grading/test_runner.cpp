#include "judge/grading/test_runner.hpp"

#include <algorithm>

#include "judge/base/words.hpp"
#include "judge/checkers/compare.hpp"
#include "judge/grading/doubts.hpp"
#include "judge/grading/evidence.hpp"
#include "judge/grading/exit_causes.hpp"
#include "judge/grading/interaction.hpp"
#include "judge/grading/marked_prompts.hpp"
#include "judge/grading/memory_check.hpp"
#include "judge/grading/source_tests.hpp"

namespace judge {

TestRunner::TestRunner(const ProblemPrograms& programs, const Problem& problem, const Builds& builds,
                       const RunLimits& limits, std::size_t expected_runs)
    : programs_(programs),
      builds_(builds),
      language_(builds.any().toolchain.language),
      limits_(limits),
      starts_fresh_(problem.starts_fresh || problem.comparison.has_interaction()),
      expected_runs_(expected_runs),
      checker_(programs, builds, limits) {
    std::map<std::string, std::vector<std::string>> unit_tests;
    for (const Test& test : problem.tests) {
        if (test.stimulus.kind == Stimulus::Kind::unit_test) {
            unit_tests[test.stimulus.unit_file].push_back(test.stimulus.unit_test);
        }
    }
    for (auto& [file, names] : unit_tests) {
        expected_runs_ -= std::min(expected_runs_, names.size() - 1);  // They try to share one run.
        unit_runs_.try_emplace(file, builds.framework_for(file), std::move(names));
    }
    programs.build_checkers();
}

TestRun TestRunner::run_test(const Test& test, double points) {
    try {
        // A test and a source that were saved alike must be read alike, even if the guess is wrong.
        TestRun done = run(programs_.open_test(test, points, builds_.program().guessed_encoding()));
        done.result.hint = done.result.share() < 1 ? test.hint : "";
        return done;
    } catch (const ProblemError& fault) {
        return {.result = {.name = test.name,
                           .cause = Cause::our_fault,
                           .detail = fault.what(),
                           .faulty_file = fault.file()}};
    } catch (const std::exception& fault) {
        return {.result = {.name = test.name, .cause = Cause::our_fault, .detail = fault.what()}};
    }
}

TestRun TestRunner::run(const TestData& data) {
    if (data.stimulus.only_reads_source()) {
        return {.result = check_source(programs_.builder(), programs_.problem(), builds_, data),
                .output = memory_file()};
    }
    const Builds::Target target = builds_.target_for(data.stimulus);
    if (target.executable == nullptr) {
        TestResult result = checker_.check_uncompiled(data, target.error);
        if (result.evidence) {
            result.evidence->given = given_by(data, programs_.problem(), builds_.any(), 0);
        }
        return {.result = std::move(result), .output = memory_file()};
    }
    const Starts& starts = starts_for(*target.executable, target.start_up);
    const Invocation invocation = starts.fresh.invocation(data, target.arguments);
    std::optional<CheckResult> check;
    Observation seen = observe(invocation, starts.warm.get(), data, check);
    TestResult result = checker_.check(data, seen, check);
    if (seen.run.started_warm && result.share() < 1 && data.stimulus.kind != Stimulus::Kind::unit_test &&
        !starts.warm->failures_count()) {
        seen = observe(invocation, nullptr, data, check);
        const TestResult warm = std::exchange(result, checker_.check(data, seen, check));
        starts.warm->compare(warm, result);
    }
    if (!result.evidence && result.cause == Cause::right_output && programs_.problem().checks_memory &&
        language_.naming == Naming::c) {
        result.evidence = check_memory(data, target, seen.run, result);
    }
    if (result.evidence) {
        const auto in_own_names = [&](const std::string& text) {
            return abridged(target.executable->in_own_names(replace_all(text, seen.run.folder + "/", "")));
        };
        Evidence& evidence = *result.evidence;
        seen.run.errors.insert(0, seen.skipped_code);
        const bool are_shown =
            evidence.mismatch && evidence.mismatch->subject == ExpectedResult::Subject::errors;
        evidence.errors = are_shown ? "" : in_own_names(seen.run.errors);
        evidence.report = in_own_names(evidence.report);
        evidence.given = given_by(data, programs_.problem(), *target.executable, seen.record.line());
        evidence.stopped_while_loading = seen.record.kind == Record::Kind::loading;
        result.doubts.merge(doubts_about(invocation, data, seen.run));
    }
    if (result.verdict() != Verdict::runtime_error && result.cause != Cause::memory_exhausted &&
        result.cause != Cause::wall_limit) {
        has_started_ = true;
    }
    return {.result = std::move(result), .output = checker_.output().as_printed(std::move(seen.run.output))};
}

const TestRunner::Starts& TestRunner::starts_for(const Executable& executable, Duration start_up) {
    return starts_.get(executable.folder.path(), [&] {
        RunLimits limits = limits_;
        limits.time += start_up;
        limits.wall += 2 * start_up;
        sandbox::Command command = executable.command(limits);
        if (programs_.problem().ignored.contains(MinorFault::prompts)) {
            command.environment.emplace_back(mark_prompts);
        }
        Builder& builder = programs_.builder();
        return Starts{.fresh = Launcher(builder.sandbox(), programs_.problem(), executable, command),
                      .warm = starts_fresh_ ? nullptr
                                            : std::make_unique<WarmStarts>(builder, executable, command,
                                                                           limits, expected_runs_)};
    });
}

Observation TestRunner::observe(const Invocation& invocation, WarmStarts* warm, const TestData& data,
                                std::optional<CheckResult>& check) {
    const auto run_fairly = [&](const Invocation& chosen) {
        auto [outcome, ran_again_alone] = timing_.run([&](sandbox::Concurrency concurrency) {
            const bool may_be_warm = warm != nullptr && concurrency == sandbox::Concurrency::shared;
            std::optional<sandbox::Run> run = may_be_warm ? warm->run(chosen) : std::nullopt;
            return run ? std::move(*run) : execute(chosen.command, chosen.input, data, concurrency, check);
        });
        Observation seen = observation_of(std::move(outcome), data, programs_.problem(), limits_.output);
        seen.ran_again_alone = ran_again_alone;
        if (seen.run.ending == sandbox::Ending::starved) {
            throw HostError("the program " + describe_ending(seen.run, chosen.command.limits));
        }
        return seen;
    };
    const Stimulus& stimulus = data.stimulus;
    if (stimulus.kind != Stimulus::Kind::unit_test) {
        return run_fairly(invocation);
    }
    return unit_runs_.at(stimulus.unit_file)
        .outcome_of(stimulus.unit_test, [&](const std::vector<std::string>& names) {
            const Builds::Target target = builds_.target_for(stimulus.unit_file, names);
            return run_fairly(
                starts_for(*target.executable, target.start_up).fresh.invocation(data, target.arguments));
        });
}

sandbox::Run TestRunner::execute(const sandbox::Command& command, const Descriptor& input,
                                 const TestData& data, sandbox::Concurrency concurrency,
                                 std::optional<CheckResult>& check) const {
    if (!programs_.problem().comparison.has_interaction()) {
        return programs_.builder().sandbox().run(command, input, concurrency);
    }
    Interaction interaction = run_interaction(programs_, command, data, concurrency);
    check = std::move(interaction.check);
    return std::move(interaction.run);
}

std::optional<Evidence> TestRunner::check_memory(const TestData& data, const Builds::Target& target,
                                                 const sandbox::Run& outcome, TestResult& result) {
    Builder& builder = programs_.builder();
    const Executable& checked = for_memory_check_.get(target.executable->folder.path(), [&] {
        std::optional<Executable> rebuilt =
            builder.rebuild_with(*target.executable, flags_for_memory_check());
        if (!rebuilt) {
            throw HostError(
                "the program does not compile without optimisation, which the memory check needs");
        }
        return std::move(*rebuilt);
    });
    // A call cannot free what the test holds, and few programs tidy up before they stop on an error.
    const bool frees_all = !data.stimulus.uses_module() && outcome.status == 0;
    const std::optional<MemoryError> error = find_memory_error(
        builder.sandbox(), starts_for(checked, target.start_up).fresh.invocation(data, target.arguments),
        builds_.program(), frees_all);
    if (!error) {
        return std::nullopt;
    }
    result.cause = Cause::memory_error;
    result.diagnosis = Diagnosis::memory_error;
    result.crash = error->site;
    Evidence evidence = collect_evidence(data, Descriptor(), Descriptor(), std::nullopt);
    evidence.report = error->report;
    return evidence;
}

Doubts TestRunner::doubts_about(const Invocation& invocation, const TestData& data,
                                const sandbox::Run& outcome) {
    // Once for each program, it may start processes, only to see whether that changes anything.
    const auto needs_processes = [&] {
        const std::scoped_lock lock(mutex_);
        if (!needs_processes_) {
            sandbox::Command allowed = invocation.command;
            allowed.processes = sandbox::Processes::many;
            std::optional<CheckResult> check;
            const sandbox::Run other =
                execute(allowed, invocation.input, data, sandbox::Concurrency::shared, check);
            const bool was_stopped = outcome.ending < sandbox::Ending::signalled;
            needs_processes_ =
                other.ending != outcome.ending ||
                (!was_stopped && (other.status != outcome.status ||
                                  compare({.kind = Comparison::Kind::exact}, other.output, outcome.output)));
        }
        return *needs_processes_;
    };
    Doubts doubts = doubts_about_run(builds_.program(), language_, outcome,
                                     programs_.builder().sandbox().level(), needs_processes);
    if (data.has_guessed_encoding) {
        doubts.insert({.kind = Doubt::Kind::guessed_encoding,
                       .cause = "a test is not saved as UTF-8, so its encoding was guessed"});
    }
    return doubts;
}

}  // namespace judge
