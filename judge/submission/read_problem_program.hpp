// A program that belongs to a problem. Unlike a submission it is trusted to mean what it says: links are
// followed, constants filled in, and nothing is too ambiguous to run.
#pragma once

#include <set>

#include "judge/submission/read_submission.hpp"

namespace judge {

/// A checker, validator, generator or reference. It may have `build` and `run` scripts, and data files. A
/// lone C or C++ file brings the headers beside it. Throws InputError, or MissingToolchain for a language
/// that is not in the table.
Program read_problem_program(const fs::path& path, const LanguageTable& table, const Problem& problem);

/// With the problem's included files. Throws the same.
Program read_example(const ExampleSubmission& example, const LanguageTable& table, const Problem& problem);

/// Every file of a program as it is, by relative name.
std::vector<CollectedFile> files_of_program(const fs::path& path);

/// Those that judging a submission may run.
std::set<fs::path> programs_for_judging(const Problem& problem);

/// The ids of their languages. A program that cannot be read has none; building it will say why.
std::set<std::string> languages_for_judging(const Problem& problem, const LanguageTable& table);

}  // namespace judge
