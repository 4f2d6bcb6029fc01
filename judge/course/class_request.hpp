// What the teacher asks of `grade`.
#pragma once

#include <optional>
#include <string>

#include "judge/base/paths.hpp"
#include "judge/course/platform.hpp"

namespace judge {

/// Which of several attempts.
enum class Counts : std::uint8_t { last, best };

/// For where the sheet itself does not say.
struct SheetChoices {
    std::string column;
    std::string id_column;
    std::optional<double> out_of;
};

/// Paths that are not given are empty.
struct ClassRequest {
    fs::path hand_ins;
    fs::path out;
    fs::path sheet;
    SheetChoices sheet_choices;
    fs::path map;
    fs::path overrides;
    std::optional<Platform> layout;
    std::string language;
};

}  // namespace judge
