#pragma once

#include <string>
#include <string_view>

#include "judge/model/problem.hpp"

namespace judge {

/// The spec `bytes` with one more item under `generate`, as UTF-8. Its comments, layout and line ends stay.
/// A recipe's last argument is its seed. Throws InputError, giving the item to add by hand, if no place for
/// it leaves the rest meaning what it did.
std::string with_recipe(const fs::path& file, std::string_view bytes, const Recipe& recipe);

}  // namespace judge
