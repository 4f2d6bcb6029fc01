#pragma once

#include "judge/lms/download.hpp"

namespace judge {

/// The teacher's map from submissions to students.
struct TeamMap {
    std::map<std::size_t, std::vector<std::string>> ids_of_submission;
    std::vector<std::string> warnings;
};

/// Each line has a submission's label, name or id, and then students' ids. Throws InputError.
TeamMap read_team_map(const fs::path& file, const std::vector<Submission>& submissions);

}  // namespace judge
