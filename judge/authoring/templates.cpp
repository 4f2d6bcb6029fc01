#include "judge/authoring/templates.hpp"

#include <map>

namespace judge {

std::optional<std::string> find_template(std::string_view name) {
    const std::map<std::string_view, std::string_view> templates = {
#include "judge/authoring/templates.inc"
    };
    const auto found = templates.find(name);
    return found == templates.end() ? std::nullopt : std::optional<std::string>(found->second);
}

}  // namespace judge
