#pragma once

#include "judge/grading/builder.hpp"

namespace judge {

/// The problem with a test for each test in its files of unit tests. They are found by running each file on
/// the reference, once; the cache keeps the list. Throws InputError for those that the reference fails, and
/// HostError.
Problem with_listed_unit_tests(Problem problem, Builder& builder);

}  // namespace judge
