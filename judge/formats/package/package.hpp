// The ICPC/Kattis problem package format, in all of its versions, with DOMjudge's additions.
#pragma once

#include "judge/model/problem.hpp"

namespace judge {

bool is_package(const fs::path& folder);

/// Throws InputError.
Problem load_package(const fs::path& folder, const std::string& id);

}  // namespace judge
