#pragma once

#include "judge/course/intake.hpp"

namespace judge {

/// The teacher's word on whose each hand-in is.
struct TeamMap {
    std::map<std::size_t, std::vector<std::string>> ids_of_hand_in;
    std::vector<std::string> warnings;
};

/// Each line has a hand-in's label, name or id, and then students' ids. Throws InputError.
TeamMap read_team_map(const fs::path& file, const std::vector<HandIn>& hand_ins);

}  // namespace judge
