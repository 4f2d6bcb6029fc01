#pragma once

#include <optional>

#include "judge/authoring/checks.hpp"
#include "judge/grading/engine.hpp"

namespace judge {

/// Makes every check, and with `mutants` that one too. Whatever goes wrong comes back as a finding.
Verification verify_problem(const Engine& engine, const Problem& problem,
                            const std::optional<MutantOptions>& mutants, const JobPool& pool);

/// For a problem whose spec or tests could not be loaded.
Verification unreadable_problem(const std::string& id, const InputError& error);

}  // namespace judge
