#include <fmt/format.h>

#include "judge/base/alarm.hpp"
#include "judge/base/interrupt.hpp"
#include "judge/base/words.hpp"
#include "judge/cli/backends.hpp"
#include "judge/cli/commands.hpp"
#include "judge/cli/console.hpp"
#include "judge/course/file_choice.hpp"
#include "judge/grading/budgeted_judging.hpp"
#include "judge/languages/release.hpp"
#include "judge/model/scoring.hpp"
#include "judge/report/gradescope.hpp"
#include "judge/submission/read_submission.hpp"

namespace judge::cli {
namespace {

/// Without isolation, only its being another user keeps a program from the answers. So that is tried.
void require_answers_out_of_reach(Builder& builder, const Problem& problem, const Program& program) {
    if (builder.sandbox().level() != sandbox::Isolation::limits) {
        return;
    }
    // Where the host has no ids to spare, it would be the same user as the interactor.
    const std::string shared_user = problem.comparison.interactor.empty() ? "none" : "65534";
    const sandbox::Command attempt{
        .arguments = {"/bin/sh", "-c", R"sh((true <"$0") || [ "$(id -u)" = "$1" ])sh",
                      problem.tests.back().input.empty() ? problem.origin : problem.tests.back().input,
                      shared_user},
        .environment = {"PATH=/usr/bin:/bin"},
        .view = {.readable = builder.toolchain_for(builder.languages().named(program.language)).readable},
        .processes = sandbox::Processes::many};
    if (builder.sandbox().run(attempt, memory_file()).succeeded()) {
        throw HostError(
            "a submission could read the tests here; run as root, and put the problem in a folder that only "
            "root can read, and the toolchain in one that everyone can read");
    }
}

std::optional<Program> program_for(const Task& task, const Assignment& assignment, const Options& options,
                                   const LanguageTable& languages) try {
    SubmissionRules rules = submission_rules(task.problem, options.language);
    CollectedFiles collected =
        collect_files(options.submission, languages, rules.largest_read(), Unpack::always);
    if (assignment.tasks.size() > 1 && !keep_files_for(task, assignment, collected)) {
        return std::nullopt;
    }
    rules.preferred_name = preferred_name_for(task, collected);
    Program program = program_from(std::move(collected), languages, rules);
    program.origin = options.submission;
    return program;
} catch (const ValueError& error) {
    throw InputError(options.submission, error.what());
}

/// Judges one submission on all problems, within the budget.
class Autograder {
public:
    Autograder(const Options& options, const Loader& loader) : options_(options), loader_(loader) {}

    /// `read` gives nothing if the submission has no file for this problem.
    void add(const Problem& problem, double scale, const std::function<std::optional<Program>()>& read) {
        GradescopePart& part = parts_.emplace_back(GradescopePart{.name = problem.name, .scale = scale});
        guarded(part, [&] {
            std::optional<Program> program;
            try {
                program = read();
            } catch (const InputError& fault) {
                part.results = render_gradescope_failure(Status::needs_review,
                                                         fault.diagnostics().front().message, fault.what());
            }
            if (program) {
                start(problem, *program);
            }
        });
    }

    std::vector<GradescopePart> finish() {
        // What one problem leaves of its share goes to the next, and in the second round to the earlier ones.
        for (int round = 0; round < 2; ++round) {
            std::vector<BudgetedJudging*> waiting;
            for (auto& [part, judging] : judgings_) {
                if (round == 0 || !judging.is_final()) {
                    waiting.push_back(&judging);
                }
            }
            for (auto left = std::ssize(waiting); BudgetedJudging * judging : waiting) {
                judging->take_turn(time_left() / left--);
            }
        }
        for (const auto& entry : judgings_) {
            GradescopePart& part = parts_[entry.first];
            guarded(part, [&] { part.results = results_of(entry.second); });
        }
        return parts_;
    }

private:
    [[nodiscard]] Duration time_left() const {
        const auto spent = std::chrono::ceil<Duration>(std::chrono::steady_clock::now() - started_);
        return std::max(budget_ - spent, Duration());
    }

    static void guarded(GradescopePart& part, const std::function<void()>& work) try {
        work();
    } catch (const std::exception& fault) {
        print_error(fault.what());
        part.results = render_gradescope_failure(Status::error, "", fault.what());
    } catch (const Cancelled&) {
        part.results =
            render_gradescope_failure(Status::error, "", "the budget ran out before any test could run");
    }

    void start(const Problem& problem, const Program& program) {
        const Alarm alarm(time_left());
        const CancellationScope scope(alarm.token());
        if (!engine_) {
            engine_.emplace(open_engine(options_, loader_.languages));
        }
        require_answers_out_of_reach(engine_->builder(), problem, program);
        judgings_.try_emplace(parts_.size() - 1, prepare(*engine_, problem, options_), program,
                              options_.jobs);
    }

    [[nodiscard]] std::string results_of(const BudgetedJudging& judging) const {
        const Judgement judgement = judging.judgement();
        Reservations reservations;
        if (!judging.is_final()) {
            reservations.reasons.push_back(
                fmt::format("the autograder's {} ran out, and tests that were not run have no points yet",
                            format_span(std::chrono::ceil<std::chrono::seconds>(budget_))));
        }
        compare_releases(judging, judgement, reservations);
        return render_gradescope(judgement, judging.prepared().problem(), reservations);
    }

    /// A newer feature of a language fails as a compile error, or as a crash where it is first used.
    void compare_releases(const BudgetedJudging& judging, const Judgement& judgement,
                          Reservations& reservations) const {
        const Language& language = loader_.languages.named(judgement.language);
        const auto expected = options_.releases.find(language.id);
        if (expected == options_.releases.end() || !judgement.score) {
            return;
        }
        const std::string actual =
            release_in(version_of(judging.prepared().programs().builder().toolchain_for(language)));
        if (actual.empty() || actual == expected->second) {
            return;
        }
        const bool may_be_the_cause =
            judgement.verdict == Verdict::compile_error ||
            std::ranges::any_of(judgement.tests, [](const TestResult& test) {
                return test.cause == Cause::exit_status ||
                       (test.share() < 1 && !test.crash.what.empty() && test.cause != Cause::signal);
            });
        (may_be_the_cause && naturally_before(actual, expected->second) ? reservations.reasons
                                                                        : reservations.notes)
            .push_back(fmt::format("the autograder has {}, but your teacher has {}",
                                   describe_release(language, actual),
                                   describe_release(language, expected->second)));
    }

    const Options& options_;
    const Loader& loader_;
    std::chrono::steady_clock::time_point started_ = std::chrono::steady_clock::now();
    Duration budget_ = options_.budget.time.value_or(usual_gradescope_budget);
    std::optional<Engine> engine_;
    std::vector<GradescopePart> parts_;
    std::map<std::size_t, BudgetedJudging> judgings_;  ///< By part.
};

std::string results_for(const Options& options) {
    const Loader loader;
    Autograder autograder(options, loader);
    if (!is_assignment_file(options.problem)) {
        const Problem problem = loader.load_with_flags(options);
        autograder.add(problem, 1, [&] { return loader.load_submission(options, problem); });
        return autograder.finish().front().results;
    }
    Assignment assignment = load_assignment(options.problem, loader.catalogue);
    assignment.keep_problems_apart({});
    for (Task& task : assignment.tasks) {
        apply_flags(task.problem, options);
        const double most = max_score(task.problem);
        autograder.add(task.problem, most > 0 ? task.points / most : 0,
                       [&] { return program_for(task, assignment, options, loader.languages); });
    }
    return render_gradescope(autograder.finish());
}

}  // namespace

ExitStatus autograde(const Options& options) {
    try {
        print_result(results_for(options));
    } catch (const std::exception& fault) {
        print_error(fault.what());
        print_result(render_gradescope_failure(Status::error, "", fault.what()));
    }
    return ExitStatus::fine;
}

}  // namespace judge::cli
