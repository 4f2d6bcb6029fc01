#pragma once

#include <functional>
#include <string>

namespace judge {

/// Makes `input` smaller for as long as `still_fails` holds, knowing nothing of its format. It drops lines,
/// words and characters, lowers any earlier number that could be their count, and moves numbers towards zero.
/// It returns the last input for which `still_fails` held, and asks about none twice.
std::string shrink(const std::string& input, const std::function<bool(const std::string&)>& still_fails,
                   const std::function<bool()>& may_go_on);

}  // namespace judge
