// Which workers can take which work. A need is a word for a language as `grade` defines it, or an isolation
// level. A route is all that one program needs, and names the consumer that its work waits in.
#pragma once

#include "judge/cluster/messages.hpp"

namespace judge::cluster {

std::string need_for(const Language& language);

std::string route_for(const std::set<std::string>& needs);

bool meets(const WorkerInfo& info, const std::string& route);

bool can_take(const WorkerInfo& info, const std::string& class_id, const std::string& route);

}  // namespace judge::cluster
