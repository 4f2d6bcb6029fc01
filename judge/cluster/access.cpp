#include "judge/cluster/access.hpp"

#include <arpa/inet.h>
#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "judge/base/encoding.hpp"
#include "judge/base/errors.hpp"
#include "judge/base/files.hpp"
#include "judge/base/words.hpp"

namespace judge::cluster {
namespace {

std::string percent_decoded(std::string_view text) {
    std::string decoded;
    for (std::size_t at = 0; at < text.size(); ++at) {
        unsigned char byte = 0;
        const char* digits = &text[at] + 1;
        const bool is_escape = text[at] == '%' && at + 2 < text.size() &&
                               std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2;
        decoded += is_escape ? static_cast<char>(byte) : text[at];
        at += is_escape ? 2 : 0;
    }
    return decoded;
}

Login split_login(std::string_view text) {
    const std::size_t colon = text.find(':');
    if (colon == std::string_view::npos) {
        return {.token = std::string(text)};
    }
    return {.user = std::string(text.substr(0, colon)), .password = std::string(text.substr(colon + 1))};
}

[[noreturn]] void refuse_address(std::string_view fault) {
    throw ValueError(fmt::format("{}; write it like nats://host:4222 or tls://host:4222", fault));
}

void read_host_and_port(std::string_view text, Address& address) {
    const bool is_bracketed = text.starts_with('[') && contains(text, "]");
    const std::size_t end = is_bracketed ? text.find(']') + 1 : std::min(text.find(':'), text.size());
    address.host = lowercase(is_bracketed ? text.substr(1, end - 2) : text.substr(0, end));
    if (address.host.empty() ||
        address.host.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_.:") != std::string::npos) {
        refuse_address("the address must have exactly one host");
    }
    if (const std::string_view port = text.substr(end); !port.empty()) {
        const auto [rest, error] = std::from_chars(&port.front() + 1, &port.back() + 1, address.port);
        if (port.front() != ':' || error != std::errc() || rest != &port.back() + 1 || address.port == 0 ||
            address.port > UINT16_MAX) {
            refuse_address("the port is not a number from 1 to 65535");
        }
    }
}

}  // namespace

std::string Address::url() const {
    return fmt::format("{}://{}:{}", is_tls ? "tls" : "nats", contains(host, ":") ? "[" + host + "]" : host,
                       port);
}

bool Address::is_loopback() const {
    in_addr four{};
    in6_addr six{};
    return host == "localhost" ||
           (::inet_pton(AF_INET, host.c_str(), &four) == 1 && ntohl(four.s_addr) >> 24U == IN_LOOPBACKNET) ||
           (::inet_pton(AF_INET6, host.c_str(), &six) == 1 && IN6_IS_ADDR_LOOPBACK(&six));
}

Address parse_address(std::string_view url) {
    Address address;
    url = trim(url);
    if (contains(url, "@") && !contains(url, "://")) {
        // Nothing else marks it as one to hide.
        refuse_address("an address with a login must start with nats:// or tls://");
    }
    if (const std::size_t end = url.find("://"); end != std::string_view::npos) {
        const std::string scheme = lowercase(url.substr(0, end));
        if (!is_one_of(scheme, "nats tls")) {
            refuse_address("this is not the address of a NATS server");
        }
        address.is_tls = scheme == "tls";
        url.remove_prefix(end + 3);
    }
    if (const std::size_t end = url.rfind('@'); end != std::string_view::npos) {
        const Login written = split_login(url.substr(0, end));
        address.login = {.user = percent_decoded(written.user),
                         .password = percent_decoded(written.password),
                         .token = percent_decoded(written.token)};
        url.remove_prefix(end + 1);
    }
    url.remove_suffix(url.ends_with('/') ? 1 : 0);
    read_host_and_port(url, address);
    return address;
}

std::string with_login_hidden(std::string text) {
    const std::size_t end = text.rfind('@');
    const std::size_t scheme = text.find("://");
    if (end != std::string::npos && scheme < end) {
        text.replace(scheme + 3, end - scheme - 3, end - scheme - 3, '*');
    }
    return text;
}

std::vector<fs::path> Access::secrets() const {
    std::vector<fs::path> files = {credentials, certificate, key};
    std::erase(files, fs::path());
    std::ranges::transform(files, files.begin(), real_path);
    return files;
}

std::optional<Login> Access::login() const {
    if (credentials.empty()) {
        return address.login;
    }
    const std::string text = read_input_file(credentials, kilobytes(64));
    if (contains(text, "BEGIN NATS USER JWT")) {
        return std::nullopt;
    }
    std::string_view line = trim(text);
    line.remove_prefix(line.starts_with(utf8_bom) ? utf8_bom.size() : 0);
    if (line.empty() || std::ranges::any_of(line, [](unsigned char c) { return c < ' '; })) {
        throw InputError(
            credentials,
            "this must be a .creds file, or one line with user:password or a token, saved as UTF-8");
    }
    return split_login(line);
}

}  // namespace judge::cluster
