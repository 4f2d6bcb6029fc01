#pragma once

#include <vector>

#include "judge/model/problem.hpp"

namespace judge {

/// Every NAME.in beneath `folder`, with its NAME.ans or NAME.out if it has one, in test order.
/// Throws InputError for an answer without an input, which would otherwise be a test that is silently lost.
std::vector<Test> read_tests(const fs::path& folder);

bool is_sample(std::string_view test_name);

/// Whether students may see it.
bool is_public(const Test& test);

}  // namespace judge
