// What the teacher asks of `grade`.
#pragma once

#include <optional>
#include <string>

#include "judge/base/paths.hpp"
#include "judge/lms/sheet_columns.hpp"
#include "judge/model/doubt.hpp"

namespace judge {

/// Which of several attempts.
enum class AttemptRule : std::uint8_t { latest, best, last = best };

/// Paths that are not given are empty.
struct ClassRequest {
    fs::path submissions;
    fs::path out;
    fs::path sheet;
    SheetChoices sheet_choices;
    bool fills_comments = false;
    fs::path map;
    fs::path overrides;
    std::vector<fs::path> marks;
    std::optional<Platform> layout;
    std::string language;
    std::set<Doubt::Kind> accepted_doubts;
};

}  // namespace judge
