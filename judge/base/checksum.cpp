#include "judge/base/checksum.hpp"

#include "judge/base/sha256.hpp"

namespace judge {
namespace {

constexpr std::size_t seal_length = 64;

std::string seal_of(const std::string& key, std::string_view body) {
    return sha256_hex(key + sha256_hex(body));
}

}  // namespace

std::string with_checksum(const std::string& key, std::string_view body) {
    return seal_of(key, body).append(body);
}

std::optional<std::string_view> without_checksum(const std::string& key, std::string_view bytes) {
    const std::string_view body = bytes.substr(std::min(bytes.size(), seal_length));
    return bytes.starts_with(seal_of(key, body)) ? std::optional(body) : std::nullopt;
}

}  // namespace judge
