// The NAME.yaml beside a test on disk.
#pragma once

#include "judge/model/problem.hpp"

namespace judge {

/// A folder of tests may also hold other judges' settings, and YAML of any other kind.
bool is_case_file(const fs::path& file);

/// Completes each of the problem's tests that has one. Throws InputError.
void read_case_files(Problem& problem);

}  // namespace judge
