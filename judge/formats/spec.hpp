#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "judge/model/problem.hpp"

namespace judge {

enum class Tests : std::uint8_t { needed, not_yet };

/// What a spec may name, and what a reference solution may end in.
struct KnownLanguages {
    std::vector<std::string> ids;
    std::vector<std::string> extensions;
};

/// Reads a YAML spec, and with Tests::needed its tests too.
/// Throws InputError with every fault found.
Problem load_spec(const fs::path& file, const KnownLanguages& languages, Tests tests = Tests::needed);

/// As UTF-8 with LF; empty if there is none. Throws InputError.
std::string read_statement(const Problem& problem);

}  // namespace judge
