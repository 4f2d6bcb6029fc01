#pragma once

#include <sys/types.h>

#include <functional>
#include <string>
#include <vector>

namespace judge::test {

std::vector<pid_t> children_of(pid_t parent);

/// The processes beneath `ancestor` that are called `name`.
std::vector<pid_t> descendants_named(pid_t ancestor, const std::string& name);

/// Asks again and again for up to half a minute.
bool eventually(const std::function<bool()>& holds);

}  // namespace judge::test
