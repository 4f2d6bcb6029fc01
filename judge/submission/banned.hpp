#pragma once

#include <optional>

#include "judge/languages/language.hpp"
#include "judge/model/stimulus.hpp"

namespace judge {

struct BannedUse {
    std::string what;  ///< As the problem writes it.
    std::string file;
    int line = 0;
    std::string code;  ///< That line.
};

/// The first in the student's own sources. Comments and strings do not count.
std::optional<BannedUse> find_banned(const Banned& banned, const Program& program, const Language& language);

}  // namespace judge
