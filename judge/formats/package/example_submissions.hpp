// The example submissions, and what their folders and submissions.yaml expect of them.
#pragma once

#include "judge/formats/package/metadata.hpp"

namespace judge::package {

/// Throws InputError.
std::vector<ExampleSubmission> read_examples(const Metadata& metadata, Problem& problem);

}  // namespace judge::package
