// The checks of `judge verify`, each in the file of its name.
#pragma once

#include "judge/authoring/input_source.hpp"
#include "judge/authoring/tried_solution.hpp"
#include "judge/authoring/verifier.hpp"

namespace judge {

/// Inputs are legal, tidy and all different.
void check_inputs(Verifier& verifier);

/// The tests that the spec lists exist, and have the inputs that it makes.
void check_generator(Verifier& verifier);

/// The reference agrees with each answer.
void check_answers(Verifier& verifier);

/// The statement's samples are those in the sample files.
void check_statement(Verifier& verifier);

/// Each program gets the verdict that its folder names, on the tests of `valid`.
std::vector<TriedSolution> check_solutions(Verifier& verifier, const Problem& valid);

/// The limit keeps its distance from the accepted solutions, and from those that are too slow.
void check_time_limit(Verifier& verifier, const std::vector<TriedSolution>& solutions);

/// A package's validators reject and accept the cases that are meant for them.
void check_validator_tests(Verifier& verifier, const PackageChecks& package_checks);

/// A package's example submissions meet what it expects of them, also as to the time limit.
void check_examples(Verifier& verifier, const PackageChecks& package_checks, bool limit_is_inferred);

struct MutantOptions {
    Budget budget;  ///< For each mutant that passes the tests.
    bool save = false;
};

/// No small change to the reference that some input tells apart passes the tests.
void check_mutants(Verifier& verifier, const MutantOptions& options);

}  // namespace judge
