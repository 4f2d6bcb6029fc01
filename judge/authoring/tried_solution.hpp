#pragma once

#include <optional>

#include "judge/authoring/filed_solutions.hpp"

namespace judge {

struct TriedSolution {
    FiledSolution solution;
    Judgement judgement;             ///< It stops at the first failure.
    Duration limit{};                ///< Its language's.
    std::optional<Duration> needed;  ///< On its slowest test, if it was timed and was seen to finish.
};

/// What went wrong, with the words of the checker and of the program.
std::string details_of(const Judgement& judgement);

/// Blames the problem's file that caused it, if one did.
void report_judge_error(Verifier& verifier, const fs::path& file, const Judgement& judgement);

/// Accepted and too slow solutions are timed, so nothing else should run meanwhile.
bool is_timed(const FiledSolution& solution);

/// `problem` is that of `programs`, perhaps with fewer tests.
TriedSolution try_solution(ProblemPrograms& programs, const Problem& problem, const FiledSolution& solution,
                           std::size_t jobs);

}  // namespace judge
