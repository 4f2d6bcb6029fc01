#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "judge/base/descriptor.hpp"

struct evp_md_ctx_st;

namespace judge {

class Sha256 {
public:
    using Digest = std::array<std::uint8_t, 32>;

    Sha256();
    void add(std::string_view bytes);

    /// The digest of all that was added since the last call.
    Digest finish();

private:
    std::unique_ptr<evp_md_ctx_st, void (*)(evp_md_ctx_st*)> context_;
};

/// 64 lowercase hexadecimal digits.
std::string sha256_hex(std::string_view bytes);
std::string sha256_hex(const Descriptor& file);

}  // namespace judge
