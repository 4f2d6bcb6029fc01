#include <fmt/format.h>

#include <algorithm>

#include "judge/authoring/checks.hpp"
#include "judge/authoring/plain_features.hpp"
#include "judge/authoring/save_tests.hpp"
#include "judge/authoring/search.hpp"
#include "judge/base/words.hpp"
#include "judge/submission/read_problem_program.hpp"

namespace judge {
namespace {

using Outcome = Mutant::Outcome;

/// For a generator that cannot list its inputs. A count gives the same result on every machine.
constexpr std::size_t usual_inputs = 300;

class MutantCheck {
public:
    MutantCheck(Verifier& verifier, Program reference, const MutantOptions& options)
        : verifier_(verifier),
          problem_(verifier.problem),
          behaviour_(verifier.prepared.adjusted(without_source_tests(problem_))),
          mutants_(verifier.result.mutants),
          reference_(std::move(reference)),
          budget_(options.budget) {
        if (budget_.is_open() && !problem_.stress.all) {
            budget_.count = usual_inputs;
        }
    }

    void judge_mutants() {
        for (std::size_t file = 0; file < reference_.files.size(); ++file) {
            const ProgramFile& source = reference_.files[file];
            for (Mutation& mutation :
                 mutations_of(source.is_from_problem && problem_.has_own_build ? "" : source.contents,
                              reference_.language)) {
                mutants_.push_back({.file = fs::is_directory(problem_.reference)
                                                ? problem_.reference / source.own_name
                                                : problem_.reference,
                                    .mutation = std::move(mutation)});
                file_of_mutant_.push_back(file);
            }
        }
        verifier_.pool.for_each("judging mutants", mutants_.size(),
                                [&](std::size_t index) { judge_mutant(index); });
    }

    /// Returns the input that catches each missed mutant, in their order.
    std::vector<Counterexample> tell_survivors_apart() {
        std::vector<Counterexample> found;
        const std::size_t total = verifier_.result.count(Outcome::not_told_apart);
        if (!has_plain_inputs(problem_) ||
            (problem_.generator.empty() && !std::ranges::all_of(problem_.tests, &Test::is_plain))) {
            warn_of_survivors();
            return found;
        }
        if (total > 0 && problem_.generator.empty()) {
            verifier_.warn(problem_.origin,
                           fmt::format("the tests miss {}, and there is no generator to find inputs that "
                                       "catch them; add reference/{}/generator.*",
                                       counted(total, "mutant"), problem_.id));
        }
        if (total == 0 || problem_.generator.empty()) {
            return found;
        }
        InputSource source(verifier_.programs, budget_);
        std::size_t done = 0;
        for (std::size_t index = 0; index < mutants_.size(); ++index) {
            if (mutants_[index].outcome == Outcome::not_told_apart) {
                verifier_.pool.on_progress("looking for inputs that catch the mutants", done++, total);
                tell_apart(index, source, found);
            }
        }
        return found;
    }

private:
    /// Only a person can write a case that catches one.
    void warn_of_survivors() {
        for (const Mutant& mutant : mutants_) {
            if (mutant.outcome == Outcome::not_told_apart) {
                verifier_.warn(
                    mutant.file,
                    fmt::format("no test notices {}; if that makes the program wrong, add a case for it",
                                describe(mutant.mutation)),
                    mutant.mutation.line);
            }
        }
    }

    [[nodiscard]] Program program_of(std::size_t mutant) const {
        Program program = reference_;
        std::string& source = program.files[file_of_mutant_[mutant]].contents;
        source = mutants_[mutant].mutation.applied_to(source);
        return program;
    }

    void judge_mutant(std::size_t index) {
        // Hundreds of programs that never run again would only fill the cache.
        const Judgement judgement =
            behaviour_.judge(program_of(index), {.shortcuts = {.after_failure = true}, .uses_cache = false});
        const auto failed = std::ranges::find_if(judgement.tests, [](const TestResult& test) {
            return test.verdict() != Verdict::skipped && test.share() < 1;
        });
        if (failed != judgement.tests.end() && failed->verdict() != Verdict::judge_error) {
            mutants_[index].outcome = Outcome::caught;
            mutants_[index].test = failed->name;
        } else if (judgement.verdict != Verdict::compile_error) {
            throw_if_judge_error(judgement);
            mutants_[index].outcome = Outcome::not_told_apart;
        }
    }

    void tell_apart(std::size_t index, InputSource& source, std::vector<Counterexample>& found) {
        auto [judgement, search] = search_for_failure(verifier_.prepared, program_of(index),
                                                      {.known = found,
                                                       .source = &source,
                                                       .budget = budget_,
                                                       .pool = {.jobs = verifier_.pool.jobs},
                                                       .judging = {.uses_cache = false}});
        throw_if_judge_error(judgement);
        Mutant& mutant = mutants_[index];
        mutant.inputs_tried = search.tried;
        if (search.found) {
            mutant.outcome = Outcome::missed;
            mutant.input = search.found->generated.input;
            found.push_back(std::move(*search.found));
        } else if (search.is_proof()) {
            mutant.outcome = Outcome::equivalent;
        }
    }

    Verifier& verifier_;
    const Problem& problem_;
    PreparedProblem behaviour_;  ///< That a linter dislikes a mutant says nothing about the tests.
    std::vector<Mutant>& mutants_;
    Program reference_;
    Budget budget_;
    std::vector<std::size_t> file_of_mutant_;
};

void report_missed(Verifier& verifier, const std::vector<std::string>& saved_as) {
    constexpr std::size_t most_shown = kilobytes(1).count;
    std::size_t number = 0;
    for (Mutant& mutant : verifier.result.mutants) {
        if (mutant.outcome != Outcome::missed) {
            continue;
        }
        mutant.test = saved_as.empty() ? "" : saved_as[number++];
        const std::string change = describe(mutant.mutation);
        const std::string input =
            mutant.input.substr(0, most_shown) + (mutant.input.size() > most_shown ? " [...]" : "");
        if (saved_as.empty()) {
            verifier.error(
                mutant.file,
                fmt::format(
                    "the tests miss the bug made by {}; add --save to keep this input, which catches it\n{}",
                    change, input),
                mutant.mutation.line);
        } else {
            verifier.warn(mutant.file,
                          fmt::format("the tests missed the bug made by {}; the new test {} catches it\n{}",
                                      change, mutant.test, input),
                          mutant.mutation.line);
        }
    }
}

}  // namespace

void check_mutants(Verifier& verifier, const MutantOptions& options) {
    const Problem& problem = verifier.problem;
    verifier.programs.reference();
    Program reference = read_example({.path = problem.reference, .is_read_like_a_students = true},
                                     verifier.programs.languages(), problem);
    if (!can_mutate(reference.language)) {
        verifier.warn(problem.reference,
                      "no mutants were made, because the reference is not in C, C++, Java or Python");
        return;
    }
    MutantCheck check(verifier, std::move(reference), options);
    check.judge_mutants();
    const std::vector<Counterexample> found = check.tell_survivors_apart();
    std::vector<std::string> saved_as;
    if (options.save) {
        // What was found is reported even if it cannot be saved.
        verifier.run(Check::mutants, [&] {
            saved_as = save_tests(verifier.programs, found, usual_folder_for_new_tests(problem) + "mutant",
                                  verifier.pool);
        });
    }
    report_missed(verifier, saved_as);
}

}  // namespace judge
