// What the packs share.
#pragma once

#include "judge/authoring/packs/pack.hpp"

namespace judge {

/// A program's files, in the folder `place`.
void add_program(const fs::path& source, const fs::path& place, const Problem& problem, Pack& pack);

/// `problem`, which may have fewer tests than that of `programs`, as a course of its own in the folder
/// `place`.
void add_as_course(const ProblemPrograms& programs, const Problem& problem, bool with_programs,
                   const fs::path& place, Pack& pack);

/// The package that `problem` was read from, without these folders, and with its time limit written down.
void add_package(const Problem& problem, std::string_view left_out, const fs::path& place, Pack& pack);

}  // namespace judge
