// Looking for an input on which a program fails.
#pragma once

#include <optional>
#include <string>

#include "judge/authoring/input_source.hpp"
#include "judge/grading/pace.hpp"
#include "judge/grading/test_runner.hpp"

namespace judge {

struct Counterexample {
    GeneratedTest generated;
    std::string actual;
    TestResult result;
    GeneratedTest unshrunk;  ///< As the generator made it.
};

struct Search {
    std::size_t tried = 0;
    std::optional<std::size_t> total;  ///< How many legal inputs exist, if that is known.
    std::optional<Counterexample> found;

    /// The program is right on every input.
    [[nodiscard]] bool is_proof() const { return !found && tried == total; }
};

/// Nothing if the program earns all points on `generated`.
std::optional<Counterexample> try_on(TestRunner& runner, const GeneratedTest& generated);

/// Finds the source's first input that the program fails, however many jobs run, and shrinks it. With an open
/// budget it tries every listed input, or seeded ones for ten seconds. Any failure of ours is thrown.
Search find_counterexample(ProblemPrograms& programs, InputSource& source, TestRunner& runner, Budget budget,
                           const JobPool& pool);

}  // namespace judge
