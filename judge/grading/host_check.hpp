// What works on this machine, found by trying it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "judge/languages/language.hpp"
#include "judge/sandbox/guarantees.hpp"

namespace judge {

struct LanguageHealth {
    enum class State : std::uint8_t { works, untested, missing, broken };

    std::string id;
    std::string name;
    State state = State::untested;
    std::string tool;
    std::string version;
    std::string trouble;  ///< With its fix.
};

struct LevelHealth {
    sandbox::Isolation level = sandbox::Isolation::limits;
    std::string trouble;  ///< Empty if the level works.
    sandbox::Guarantees guarantees;
};

struct HostCheck {
    std::vector<LevelHealth> levels;
    std::optional<sandbox::Isolation> in_use;
    std::vector<LanguageHealth> languages;
    fs::path cache;
    bool cache_is_writable = false;
};

/// Tries every level, and runs each language's self-test at `wanted` or else the strongest.
HostCheck check_host(const LanguageTable& languages, std::optional<sandbox::Isolation> wanted,
                     std::size_t jobs);

}  // namespace judge
