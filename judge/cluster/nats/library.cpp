#include "judge/cluster/nats/library.hpp"

#include <dlfcn.h>
#include <fmt/format.h>
#include <openssl/crypto.h>

#include "judge/base/errors.hpp"

namespace judge::cluster {
namespace {

void* load(const std::string& file) {
    void* const library = ::dlopen(file.c_str(), RTLD_NOW | RTLD_LOCAL);
    // Its threads outlive main, so its OpenSSL, which need not be ours, must not clear up at exit.
    if (void* const start = library == nullptr ? nullptr : ::dlsym(library, "OPENSSL_init_crypto")) {
        reinterpret_cast<decltype(&OPENSSL_init_crypto)>(start)(OPENSSL_INIT_NO_ATEXIT, nullptr);
    }
    return library;
}

}  // namespace

void* nats_symbol(const char* name) {
    // Its structs change with each minor version, so only that of our headers will do.
    static const std::string file = fmt::format("libnats.so.{}.{}", NATS_VERSION_MAJOR, NATS_VERSION_MINOR);
    static void* const library = load(file);
    void* const symbol = library == nullptr ? nullptr : ::dlsym(library, name);
    if (symbol == nullptr) {
        throw HostError(
            fmt::format("--queue needs {}; install it (on Debian or Ubuntu: sudo apt install libnats{}.{})",
                        file, NATS_VERSION_MAJOR, NATS_VERSION_MINOR));
    }
    return symbol;
}

}  // namespace judge::cluster
