#pragma once

#include <string>
#include <vector>

#include "judge/sandbox/isolation.hpp"

namespace judge::sandbox {

/// What a level does and does not do on this kernel and for this user, in words for people.
struct Guarantees {
    std::vector<std::string> enforces;
    std::vector<std::string> leaves_open;
    std::string how_to_get;  ///< For a host where the level does not work.
};

Guarantees guarantees_of(Isolation level);

}  // namespace judge::sandbox
