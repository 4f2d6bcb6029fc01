#pragma once

#include <yaml-cpp/yaml.h>

namespace judge {

/// The author's own text is always quoted, so that no reader takes it for a number.
void write_unless_empty(YAML::Emitter& out, const char* key, const auto& text_or_list) {
    if (!text_or_list.empty()) {
        out << key << YAML::Flow << YAML::DoubleQuoted << text_or_list;
    }
}

}  // namespace judge
