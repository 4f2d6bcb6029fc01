// The checks of `judge verify`, each in the file of its name.
#pragma once

#include "judge/authoring/audit.hpp"
#include "judge/authoring/input_source.hpp"
#include "judge/authoring/tried_solution.hpp"

namespace judge {

/// Inputs are legal, tidy and all different.
void check_inputs(Audit& audit);

/// The tests that the spec lists exist, and have the inputs that it makes.
void check_generator(Audit& audit);

/// The reference agrees with each answer.
void check_answers(Audit& audit);

/// The statement's samples are those in the sample files.
void check_statement(Audit& audit);

/// Each program gets the verdict that its folder names, on the tests of `sound`.
std::vector<TriedSolution> check_solutions(Audit& audit, const Problem& sound);

/// The limit keeps its distance from the accepted solutions, and from those that are too slow.
void check_time_limit(Audit& audit, const std::vector<TriedSolution>& solutions);

/// A package's validators reject and accept the cases that are meant for them.
void check_probes(Audit& audit, const Proofs& proofs);

/// A package's example submissions meet what it expects of them, also as to the time limit.
void check_examples(Audit& audit, const Proofs& proofs, bool limit_is_inferred);

struct MutantOptions {
    Budget budget;  ///< For each mutant that passes the tests.
    bool save = false;
};

/// No small change to the reference that some input tells apart passes the tests.
void check_mutants(Audit& audit, const MutantOptions& options);

}  // namespace judge
