#include "judge/authoring/search.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <mutex>

#include "judge/authoring/drafts.hpp"
#include "judge/authoring/shrink.hpp"
#include "judge/grading/job_pool.hpp"

namespace judge {
namespace {

using Clock = std::chrono::steady_clock;

constexpr Duration usual_search_time = std::chrono::seconds(10);
constexpr Duration shrinking_time = std::chrono::seconds(20);

/// Nothing if the program earns all points on this input.
std::optional<Counterexample> try_on(TestRunner& runner, const GeneratedTest& generated) {
    TestRun run = runner.run(generated.data());
    if (run.result.share() == 1) {
        return std::nullopt;
    }
    return Counterexample{.generated = generated,
                          .actual = run.output.read_all(),
                          .result = std::move(run.result),
                          .unshrunk = generated};
}

Search first_failure(InputSource& source, TestRunner& runner, const Budget& budget, const JobPool& pool) {
    const Clock::time_point deadline = budget.time ? Clock::now() + *budget.time : Clock::time_point::max();
    const std::size_t planned = std::min(budget.count.value_or(SIZE_MAX), source.total().value_or(SIZE_MAX));
    Search search{.total = source.total()};
    std::mutex mutex;
    std::atomic<std::size_t> next = 0;
    std::atomic<std::size_t> end = planned;
    run_jobs(pool.jobs, [&] {
        try {
            for (std::size_t index = next++; index < end && (index == 0 || Clock::now() < deadline);
                 index = next++) {
                std::optional<Counterexample> failure = try_on(runner, *source.at(index));
                const std::scoped_lock lock(mutex);
                if (failure && index < end) {
                    search.found = std::move(failure);
                    end = index;
                }
                pool.on_progress("trying inputs", ++search.tried, planned == SIZE_MAX ? 0 : planned);
            }
        } catch (...) {
            end = 0;
            throw;
        }
    });
    search.tried = search.found ? end + 1 : search.tried;
    return search;
}

/// Only a validator can say which smaller inputs are valid. And the smallest input that is over a limit would
/// be over it by chance.
bool can_shrink(const Problem& problem, Verdict verdict) {
    return !problem.validators.empty() && verdict != Verdict::time_limit && verdict != Verdict::memory_limit;
}

std::optional<Counterexample> try_if_legal(const ProblemPrograms& programs, TestRunner& runner,
                                           const std::string& input) try {
    if (programs.validate_input(memory_file(input), "")) {
        return std::nullopt;
    }
    return try_on(runner, answered(programs, {.input = input}));
} catch (const ProblemError&) {
    // The problem's programs were never meant for this input. The larger counterexample still holds.
    return std::nullopt;
}

void rule_out_the_reference(const ProblemPrograms& programs, const GeneratedTest& generated) {
    if (programs.problem().comparison.has_interaction()) {
        return;  // It gave no answer.
    }
    const TestData data = generated.data();
    wait_for_the_next_second();
    const Descriptor again = programs.reference().output({}, data.input, "on " + data.name);
    if (!programs.check(data, again).is_accepted) {
        require_repeatable(programs.problem().reference, data.name, data.answer, again);
        throw ProblemError(
            programs.problem().reference,
            fmt::format("the checker rejects what {} prints on {}; fix the checker or the reference",
                        display_path(programs.problem().reference), data.name));
    }
}

void make_smaller(Counterexample& best, const ProblemPrograms& programs, TestRunner& runner,
                  const JobPool& pool) {
    const Clock::time_point deadline = Clock::now() + shrinking_time;
    const GeneratedTest unshrunk = best.generated;
    std::size_t tries = 0;
    const auto still_fails = [&](const std::string& input) {
        pool.on_progress("shrinking", ++tries, 0);
        std::optional<Counterexample> smaller = try_if_legal(programs, runner, input);
        if (!smaller || smaller->result.verdict() != best.result.verdict()) {
            return false;
        }
        best = std::move(*smaller);
        return true;
    };
    shrink(unshrunk.input, still_fails, [&] { return Clock::now() < deadline; });
    best.unshrunk = unshrunk;
}

Search find_counterexample(const ProblemPrograms& programs, InputSource& source, TestRunner& runner,
                           Budget budget, const JobPool& pool) {
    const bool walks_all = budget.is_open() && source.total();
    if (budget.is_open() && !walks_all) {
        budget.time = usual_search_time;
    }
    Search search = first_failure(source, runner, budget, pool);
    if (search.found) {
        source.require_legal(search.found->generated);
        rule_out_the_reference(programs, search.found->generated);
        if (!walks_all && can_shrink(programs.problem(), search.found->result.verdict())) {
            make_smaller(*search.found, programs, runner, pool);
        }
    }
    return search;
}

Search follow(const SearchPlan& plan, const ProblemPrograms& programs, TestRunner& runner) {
    for (std::size_t index = 0; index < plan.known.size(); ++index) {
        if (std::optional<Counterexample> again = try_on(runner, plan.known[index].generated)) {
            again->unshrunk = plan.known[index].unshrunk;
            return {.found = std::move(again), .known = index};
        }
    }
    return plan.source == nullptr
               ? Search()
               : find_counterexample(programs, *plan.source, runner, plan.budget, plan.pool);
}

}  // namespace

SearchResult search_for_failure(const PreparedProblem& problem, const Program& program,
                                const SearchPlan& plan) {
    Search search;
    Judgement outcome = problem.without_tests().judge(
        program, plan.judging, [&](TestRunner& runner, Judgement& judgement) -> std::optional<TestData> {
            search = follow(plan, problem.programs(), runner);
            judgement.verdict = search.found ? search.found->result.verdict() : Verdict::accepted;
            if (!search.found) {
                return std::nullopt;
            }
            judgement.tests = {search.found->result};
            return search.found->generated.data();
        });
    if (search.found && !outcome.tests.empty()) {
        search.found->result = std::move(outcome.tests.front());  // Now with the line of its crash.
    }
    outcome.tests.clear();
    outcome.score.reset();
    const bool failed = outcome.verdict == Verdict::judge_error;
    return {.judgement = std::move(outcome), .search = failed ? Search() : std::move(search)};
}

}  // namespace judge
