// The checks of `judge verify`, each in the file of its name.
#pragma once

#include "judge/authoring/example_run.hpp"
#include "judge/authoring/input_source.hpp"
#include "judge/authoring/verifier.hpp"

namespace judge {

/// Inputs are valid, tidy and all different.
void check_inputs(Verifier& verifier);

/// The tests that the spec lists exist, and have the inputs that it makes.
void check_generator(Verifier& verifier);

/// The reference agrees with each answer.
void check_answers(Verifier& verifier);

/// The reference can make every call, and meets what every case expects.
void check_cases(Verifier& verifier);

/// The statement's samples are those in the sample files.
void check_statement(Verifier& verifier);

/// The validators reject and accept the cases that are meant for them.
void check_validator_tests(Verifier& verifier);

/// Each example submission gets what is expected of it. `problem` is the verifier's, with its time limit
/// settled and perhaps fewer tests.
std::vector<ExampleRun> check_solutions(Verifier& verifier, const PreparedProblem& problem);

/// `limit` keeps its distance from the solutions that must fit it, and from those that must be too slow.
void check_time_limit(Verifier& verifier, const std::vector<ExampleRun>& runs, Duration limit);

struct MutantOptions {
    Budget budget;  ///< For each mutant that passes the tests.
    bool save = false;
};

/// No small change to the reference that some input tells apart passes the tests.
void check_mutants(Verifier& verifier, const MutantOptions& options);

}  // namespace judge
