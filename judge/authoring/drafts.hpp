// From recipes to test files. All of it throws ProblemError if one of the problem's programs fails, and
// InputError if one is missing.
#pragma once

#include <string>
#include <vector>

#include "judge/grading/job_pool.hpp"
#include "judge/grading/problem_programs.hpp"

namespace judge {

Descriptor make_input(const ProblemPrograms& programs, const Recipe& recipe);

/// A scratch folder with each recipe's input, checked by the validator, and the reference's answer. Each is
/// made twice, and must come out the same.
TemporaryFolder draft_tests(const ProblemPrograms& programs, const std::vector<Recipe>& recipes,
                            const JobPool& pool);

/// Call this between two runs that should agree: a program that is seeded with the time repeats itself for a
/// second.
void wait_for_the_next_second();

/// Throws unless the outputs of two runs of `program` for the test `name` are the same.
void require_repeatable(const fs::path& program, const std::string& name, const Descriptor& first,
                        const Descriptor& second);

}  // namespace judge
