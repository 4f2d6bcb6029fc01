// The parts of a failed test that are worth showing.
#pragma once

#include "judge/grading/builder.hpp"
#include "judge/grading/test_data.hpp"

namespace judge {

/// Of a test's input and answer, and an output.
Evidence collect_evidence(const TestData& data, const Descriptor& output,
                          const std::optional<Difference>& difference);

/// The same, with something else than the answer. `expected` may be closed.
Evidence collect_evidence(const TestData& data, const Descriptor& expected, const Descriptor& actual,
                          const std::optional<Difference>& difference);

/// The command line, the call, or `line` of the file of unit tests, and the files that these name.
Given given_by(const TestData& data, const Problem& problem, const Executable& submission, int line);

/// The start is enough to tell whether two programs went wrong alike.
std::string digest_of_output(const Descriptor& output);

/// The start and the end of a long text, in whole lines where it has them.
std::string abridged(const std::string& text);

}  // namespace judge
