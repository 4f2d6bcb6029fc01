#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace judge {

/// The file of this name in authoring/templates/, which is compiled in.
std::optional<std::string> find_template(std::string_view name);

}  // namespace judge
