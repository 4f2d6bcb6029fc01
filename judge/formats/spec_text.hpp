#pragma once

#include "judge/model/problem.hpp"

namespace judge {

/// Paths from the spec; empty for a program that is not handed on.
struct ProgramPaths {
    std::string checker;
    std::string interactor;
};

/// A spec that judges as `problem` does. It is newly written, since the author's own may hold secret inputs
/// and comments. The files that it names are added to `files`, with names relative to it.
std::string spec_text(const Problem& problem, const ProgramPaths& places, std::vector<ProgramFile>& files);

}  // namespace judge
