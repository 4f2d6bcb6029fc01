// A mark in the journal and on the page: a string, or for a remark an object.
#pragma once

#include <nlohmann/json.hpp>

#include "judge/course/marks/mark.hpp"

namespace judge {

inline nlohmann::ordered_json mark_json(const Mark& mark) {
    if (mark == Mark{.text = mark.text}) {
        return mark.text;
    }
    return {{"text", mark.text}, {"points", mark.points}, {"problem", mark.problem},
            {"file", mark.file}, {"line", mark.line},     {"code", mark.code}};
}

/// Throws the JSON library's exceptions.
inline Mark mark_in(const nlohmann::ordered_json& json) {
    if (json.is_string()) {
        return {.text = json};
    }
    return {.text = json.at("text"),
            .points = json.value("points", ""),
            .problem = json.value("problem", ""),
            .file = json.value("file", ""),
            .line = json.value("line", 0),
            .code = json.value("code", "")};
}

}  // namespace judge
