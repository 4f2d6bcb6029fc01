#pragma once

#include <string>

#include "judge/authoring/search.hpp"

namespace judge {

struct Stress {
    Judgement judgement;  ///< As in SearchResult.
    Search search;
    bool has_validator = false;
    bool was_to_be_saved = false;
    std::string saved_as;  ///< The test that holds the counterexample, once one does.
};

/// Runs `program` against the reference on generated inputs. Any failure of ours comes back as JE. Throws
/// InputError if the problem lacks what that takes.
Stress stress_test(const PreparedProblem& problem, const Program& program, const Budget& budget,
                   const JobPool& pool);

}  // namespace judge
