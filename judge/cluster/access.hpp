// Where the queue is, and how to log in.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/base/paths.hpp"

namespace judge::cluster {

/// A user and a password, or a token, or neither.
struct Login {
    std::string user;
    std::string password;
    std::string token;
};

struct Address {
    bool is_tls = false;
    std::string host;  ///< An IPv6 address has no brackets.
    std::size_t port = 4222;
    Login login;

    /// Without the login, so that it can be shown.
    [[nodiscard]] std::string url() const;
    [[nodiscard]] bool is_loopback() const;
};

/// Reads [nats:// or tls://][user:password@ or token@]host[:port]. Throws ValueError, which quotes none of
/// it.
Address parse_address(std::string_view url);

/// Of the same length, with a star for each character of a URL's login.
std::string with_login_hidden(std::string text);

/// Paths that are not given are empty.
struct Access {
    Address address;
    fs::path credentials;  ///< A NATS .creds file, or one line with user:password or a token.
    fs::path authority;
    fs::path certificate;
    fs::path key;

    [[nodiscard]] bool needs_tls() const {
        return address.is_tls || !authority.empty() || !certificate.empty();
    }

    /// The files that no program may see.
    [[nodiscard]] std::vector<fs::path> secrets() const;

    /// That of `credentials`, or else the URL's; nothing for a .creds file. Throws InputError if a file is
    /// unfit.
    [[nodiscard]] std::optional<Login> login() const;
};

}  // namespace judge::cluster
