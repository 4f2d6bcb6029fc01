// The programs that an author has filed by the verdict that they should get.
#pragma once

#include <string_view>
#include <vector>

#include "judge/authoring/verifier.hpp"

namespace judge {

struct FolderRule {
    std::string_view folder;
    Verdict verdict = Verdict::accepted;
    bool is_partial = false;  ///< Accepted, but short of the full score.

    [[nodiscard]] bool is_met_by(const Judgement& judgement) const;
};

struct FiledSolution {
    fs::path file;
    FolderRule expected;
};

/// The reference first, as an accepted one. Whatever would be passed over in silence becomes a finding.
std::vector<FiledSolution> find_solutions(Verifier& verifier);

/// Where a program with this judgement belongs; empty if nowhere.
std::string_view folder_for(const Judgement& judgement);

}  // namespace judge
