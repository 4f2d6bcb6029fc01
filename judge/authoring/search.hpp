// Looking for an input on which a program fails.
#pragma once

#include <optional>
#include <string>

#include "judge/authoring/input_source.hpp"
#include "judge/grading/job_pool.hpp"
#include "judge/grading/prepared_problem.hpp"

namespace judge {

struct Counterexample {
    GeneratedTest generated;
    std::string actual;
    TestResult result;
    GeneratedTest unshrunk;  ///< As the generator made it.
};

struct Search {
    std::size_t tried = 0;
    std::optional<std::size_t> total;  ///< How many valid inputs exist, if that is known.
    std::optional<Counterexample> found;
    std::optional<std::size_t> known;  ///< Which of the plan's known inputs that is, if it is one.

    /// The program is right on every input.
    [[nodiscard]] bool is_proof() const { return !found && tried == total; }
};

struct SearchPlan {
    std::vector<Counterexample>
        known;                      ///< Tried first, since different programs often fail on the same input.
    InputSource* source = nullptr;  ///< Null to try only those.
    Budget budget;                  ///< If it is open: every listed input, or seeded ones for ten seconds.
    JobPool pool;
    JudgingOptions judging;
};

struct SearchResult {
    Judgement judgement;  ///< The limits, the verdict and any message. It has no tests and no score.
    Search search;
};

/// Finds the first input that `program` fails, however many jobs run, and shrinks it. Any failure of ours
/// comes back as JE.
SearchResult search_for_failure(const PreparedProblem& problem, const Program& program,
                                const SearchPlan& plan);

}  // namespace judge
