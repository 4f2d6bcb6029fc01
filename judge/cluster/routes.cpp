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

bool can_take(const WorkerInfo& info, const std::string& class_id, const std::string& route) {
    return !info.declined.contains(class_id) && meets(info, route);
}

bool meets(const WorkerInfo& info, const std::string& route) {
    return std::ranges::all_of(split(route, '-'), [&](const std::string& need) {
        return need == info.isolation || std::ranges::any_of(info.languages, [&](const auto& offered) {
                   return offered.second.need == need;
               });
    });
}

}  // namespace judge::cluster
