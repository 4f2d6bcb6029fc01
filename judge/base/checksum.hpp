// Stored bytes that show when they are damaged, or lie under the wrong key.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace judge {

std::string with_checksum(const std::string& key, std::string_view body);

/// The body, as a view into `bytes`; nothing if the seal is broken.
std::optional<std::string_view> without_checksum(const std::string& key, std::string_view bytes);

}  // namespace judge
