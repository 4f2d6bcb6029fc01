#include "judge/base/sha256.hpp"

#include <fmt/format.h>
#include <openssl/crypto.h>
#include <openssl/evp.h>

#include "judge/base/byte_reader.hpp"
#include "judge/base/errors.hpp"

namespace judge {
namespace {

void require(bool success) {
    if (!success) {
        throw HostError("OpenSSL could not compute a SHA-256 digest");
    }
}

std::string in_hexadecimal(const Sha256::Digest& digest) {
    std::string text;
    for (const std::uint8_t byte : digest) {
        text += fmt::format("{:02x}", byte);
    }
    return text;
}

}  // namespace

Sha256::Sha256() : context_(EVP_MD_CTX_new(), EVP_MD_CTX_free) {
    // Where OpenSSL is shared, a library's threads may still be using it at exit.
    require(OPENSSL_init_crypto(OPENSSL_INIT_NO_ATEXIT, nullptr) == 1);
    require(context_ && EVP_DigestInit_ex(context_.get(), EVP_sha256(), nullptr) == 1);
}

void Sha256::add(std::string_view bytes) {
    require(EVP_DigestUpdate(context_.get(), bytes.data(), bytes.size()) == 1);
}

Sha256::Digest Sha256::finish() {
    Digest digest{};
    require(EVP_DigestFinal_ex(context_.get(), digest.data(), nullptr) == 1);
    require(EVP_DigestInit_ex(context_.get(), nullptr, nullptr) == 1);
    return digest;
}

std::string sha256_hex(std::string_view bytes) {
    Sha256 hash;
    hash.add(bytes);
    return in_hexadecimal(hash.finish());
}

std::string sha256_hex(const Descriptor& file) {
    Sha256 hash;
    for (ByteReader reader(file); !reader.at_end(); reader.skip(reader.peek().size())) {
        hash.add(reader.peek());
    }
    return in_hexadecimal(hash.finish());
}

}  // namespace judge
