#include "judge/cluster/routes.hpp"

#include <algorithm>

#include "judge/base/sha256.hpp"
#include "judge/base/words.hpp"

namespace judge::cluster {

std::string need_for(const Language& language) {
    return sha256_hex(language.id + language.definition()).substr(0, 10);
}

std::string route_for(const std::set<std::string>& needs) {
    return join({needs.begin(), needs.end()}, "-");
}

bool can_take(const Card& card, const std::string& class_id, const std::string& route) {
    return !card.declined.contains(class_id) && meets(card, route);
}

bool meets(const Card& card, const std::string& route) {
    return std::ranges::all_of(split(route, '-'), [&](const std::string& need) {
        return need == card.isolation ||
               std::ranges::any_of(card.skills, [&](const auto& skill) { return skill.second.need == need; });
    });
}

}  // namespace judge::cluster
