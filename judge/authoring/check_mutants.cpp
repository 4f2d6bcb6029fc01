#include <fmt/format.h>

#include "judge/authoring/checks.hpp"
#include "judge/authoring/save_tests.hpp"
#include "judge/authoring/search.hpp"
#include "judge/base/words.hpp"
#include "judge/grading/judging.hpp"
#include "judge/model/scoring.hpp"
#include "judge/submission/read_submission.hpp"

namespace judge {
namespace {

using Fate = Mutant::Fate;

/// For a generator that cannot list its inputs. A count gives the same result on every machine.
constexpr std::size_t usual_inputs = 300;

class MutantCheck {
public:
    MutantCheck(Verifier& verifier, Program reference, const MutantOptions& options)
        : verifier_(verifier),
          problem_(verifier.problem),
          mutants_(verifier.result.mutants),
          reference_(std::move(reference)),
          budget_(options.budget),
          // Hundreds of programs that never run again would only fill the cache.
          builder_(verifier.programs.builder().sandbox(), verifier.programs.builder().languages(),
                   ProgramCache()),
          limits_(limits_for(problem_, builder_.languages().named(reference_.language))) {
        if (budget_.is_open() && !problem_.stress.all) {
            budget_.count = usual_inputs;
        }
    }

    void put_to_the_tests() {
        std::vector<std::size_t> file_of_mutant;
        for (std::size_t file = 0; file < reference_.files.size(); ++file) {
            const ProgramFile& source = reference_.files[file];
            for (Mutation& mutation : mutations_of(source.contents, reference_.language)) {
                mutants_.push_back({.file = fs::is_directory(problem_.reference)
                                                ? problem_.reference / source.own_name
                                                : problem_.reference,
                                    .mutation = std::move(mutation)});
                file_of_mutant.push_back(file);
            }
        }
        survivors_.resize(mutants_.size());
        verifier_.pool.for_each("judging mutants", mutants_.size(), [&](std::size_t index) {
            Program program = reference_;
            std::string& source = program.files[file_of_mutant[index]].contents;
            source = mutants_[index].mutation.applied_to(source);
            survivors_[index] = survivor_of(program, mutants_[index]);
        });
    }

    /// Returns the input that catches each missed mutant, in their order.
    std::vector<Counterexample> tell_survivors_apart() {
        std::vector<Counterexample> found;
        const std::size_t total = verifier_.result.count(Fate::not_told_apart);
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
            if (const std::optional<Executable> survivor = std::move(survivors_[index])) {
                verifier_.pool.on_progress("seeking inputs for the mutants that passed", done++, total);
                tell_apart(*survivor, mutants_[index], source, found);
            }
        }
        return found;
    }

private:
    std::optional<Executable> survivor_of(const Program& program, Mutant& mutant) {
        Build build = build_submission(builder_, problem_, program);
        if (!build.executable) {
            return std::nullopt;
        }
        TestRunner runner(verifier_.programs, *build.executable, limits_);
        for (const Group& group : problem_.groups) {
            for (const std::size_t test : group.tests) {
                if (runner
                        .attempt(
                            verifier_.programs.open_test(problem_.tests[test], points_of_each_test(group)))
                        .result.share() < 1) {
                    mutant.fate = Fate::caught;
                    mutant.test = problem_.tests[test].name;
                    return std::nullopt;
                }
            }
        }
        mutant.fate = Fate::not_told_apart;
        return std::move(build.executable);
    }

    void tell_apart(const Executable& survivor, Mutant& mutant, InputSource& source,
                    std::vector<Counterexample>& found) {
        TestRunner runner(verifier_.programs, survivor, limits_);
        Search search;
        // One new test often closes several holes.
        for (auto earlier = found.begin(); earlier != found.end() && !search.found; ++earlier) {
            if (std::optional<Counterexample> again = try_on(runner, earlier->generated)) {
                again->unshrunk = earlier->unshrunk;
                search.found = std::move(again);
            }
        }
        if (!search.found) {
            search = find_counterexample(verifier_.programs, source, runner, budget_,
                                         {.jobs = verifier_.pool.jobs});
        }
        mutant.inputs_tried = search.tried;
        if (search.found) {
            mutant.fate = Fate::missed;
            mutant.input = search.found->generated.input;
            found.push_back(std::move(*search.found));
        } else if (search.is_proof()) {
            mutant.fate = Fate::equivalent;
        }
    }

    Verifier& verifier_;
    const Problem& problem_;
    std::vector<Mutant>& mutants_;
    Program reference_;
    Budget budget_;
    Builder builder_;
    RunLimits limits_;
    std::vector<std::optional<Executable>> survivors_;
};

void report_missed(Verifier& verifier, const std::vector<std::string>& saved_as) {
    constexpr std::size_t most_shown = kilobytes(1).count;
    std::size_t number = 0;
    for (Mutant& mutant : verifier.result.mutants) {
        if (mutant.fate != Fate::missed) {
            continue;
        }
        mutant.test = saved_as.empty() ? "" : saved_as[number++];
        const std::string change = describe(mutant.mutation);
        const std::string input =
            mutant.input.substr(0, most_shown) + (mutant.input.size() > most_shown ? " [...]" : "");
        if (saved_as.empty()) {
            verifier.error(
                mutant.file,
                fmt::format("no test notices {}; this input does, and --save adds it\n{}", change, input),
                mutant.mutation.line);
        } else {
            verifier.warn(
                mutant.file,
                fmt::format("no test noticed {}; the new test {} does\n{}", change, mutant.test, input),
                mutant.mutation.line);
        }
    }
}

}  // namespace

void check_mutants(Verifier& verifier, const MutantOptions& options) {
    const Problem& problem = verifier.problem;
    verifier.programs.reference();
    Program reference = read_submission(problem.reference, verifier.programs.builder().languages());
    if (!can_mutate(reference.language)) {
        verifier.warn(problem.reference,
                      "no mutants were made, since that takes a reference in C, C++, Java or Python");
        return;
    }
    MutantCheck hunt(verifier, std::move(reference), options);
    hunt.put_to_the_tests();
    const std::vector<Counterexample> found = hunt.tell_survivors_apart();
    std::vector<std::string> saved_as;
    if (options.save) {
        // What was found is reported even if it cannot be saved.
        verifier.make(Check::mutants, [&] {
            saved_as = save_tests(verifier.programs, found, usual_folder_for_new_tests(problem) + "mutant",
                                  verifier.pool);
        });
    }
    report_missed(verifier, saved_as);
}

}  // namespace judge
