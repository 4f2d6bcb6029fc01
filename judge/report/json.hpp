// The JSON that scripts rely on: docs/commands.md. Keys may be added, but never changed or removed.
#pragma once

#include <string>
#include <vector>

#include "judge/grading/host_check.hpp"
#include "judge/model/judgement.hpp"

namespace judge {

std::string render_json(const Judgement& judgement);
std::string render_json(const HostCheck& host_check);
std::string render_json(const std::vector<Problem>& problems);
std::string render_json(const Problem& problem, const std::string& statement);

}  // namespace judge
