// What a Gradescope autograder must install, and how its machine differs from ours.
#pragma once

#include "judge/authoring/packs/pack.hpp"

namespace judge {

/// Each is a package, or two joined by | of which the first that the image offers is installed.
std::set<std::string> packages_for(const std::vector<PreparedProblem>& problems, Pack& pack);

/// Of the languages that students may use, as installed here, by id. Warns of those that the image has older.
std::map<std::string, std::string> releases_for(const std::vector<PreparedProblem>& problems, Pack& pack);

/// Warns where the problems' limits do not fit the budget, or Gradescope's default machine.
void warn_of_limits(const std::vector<PreparedProblem>& problems, Duration budget, Pack& pack);

}  // namespace judge
