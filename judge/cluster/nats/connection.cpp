#include "judge/cluster/nats/connection.hpp"

#include <fmt/format.h>

#include "judge/base/errors.hpp"
#include "judge/base/files.hpp"
#include "judge/base/words.hpp"

namespace judge::cluster {
namespace {

void require_set(natsStatus status) {
    if (status != NATS_OK) {
        throw HostError("cannot set up the connection to the queue: " + last_failure(status));
    }
}

void set_timing(natsOptions* options) {
    require_set(NATS(natsOptions_SetTimeout)(options, 3000));
    require_set(NATS(natsOptions_SetWriteDeadline)(options, 30'000));
    require_set(NATS(natsOptions_SetPingInterval)(options, 10'000));
    require_set(NATS(natsOptions_SetMaxReconnect)(options, -1));
    require_set(NATS(natsOptions_SetReconnectWait)(options, 300));
    require_set(NATS(natsOptions_SetFailRequestsOnDisconnect)(options, true));
    // Else each message waits a millisecond for company.
    require_set(NATS(natsOptions_SetSendAsap)(options, true));
}

void set_login(natsOptions* options, const Access& access) {
    const std::optional<Login> login = access.login();
    if (!login) {
        require_set(
            NATS(natsOptions_SetUserCredentialsFromFiles)(options, access.credentials.c_str(), nullptr));
    } else if (!login->token.empty()) {
        require_set(NATS(natsOptions_SetToken)(options, login->token.c_str()));
    } else if (!login->user.empty()) {
        require_set(NATS(natsOptions_SetUserInfo)(options, login->user.c_str(), login->password.c_str()));
    }
}

void set_tls(natsOptions* options, const Access& access) {
    require_set(NATS(natsOptions_SetSecure)(options, access.needs_tls()));
    // The library checks the name only if it was built to, or is told.
    require_set(NATS(natsOptions_SetExpectedHostname)(options, access.address.host.c_str()));
    if (!access.authority.empty()) {
        require_readable_file(access.authority);
        if (NATS(natsOptions_LoadCATrustedCertificates)(options, access.authority.c_str()) != NATS_OK) {
            throw InputError(access.authority, "this file has no certificate; give the authority's PEM file");
        }
    }
    if (!access.certificate.empty()) {
        const fs::path& key = access.key.empty() ? access.certificate : access.key;
        require_readable_file(access.certificate);
        require_readable_file(key);
        if (NATS(natsOptions_LoadCertificatesChain)(options, access.certificate.c_str(), key.c_str()) !=
            NATS_OK) {
            throw InputError(access.certificate,
                             "this is not a PEM certificate, or its key is missing or does not match; give "
                             "the key with --queue-key");
        }
    }
}

std::string why_not_connected(natsStatus status, const Access& access) {
    const std::string said = last_failure(status);
    if (status == NATS_CONNECTION_AUTH_FAILED || contains(lowercase(said), "auth")) {
        return "the server refuses the credentials; give the right ones with --queue-credentials FILE";
    }
    if (status == NATS_SECURE_CONNECTION_WANTED) {
        return "the server does not offer TLS; turn it on in the server's configuration";
    }
    if (status == NATS_SSL_ERROR) {
        return fmt::format("TLS failed ({}); check the host's name, --queue-ca and --queue-cert", said);
    }
    if (status == NATS_NO_SERVER || status == NATS_TIMEOUT || status == NATS_SYS_ERROR) {
        return "no server answers there; check the name and the port, and start it with 'nats-server -js'";
    }
    return fmt::format("{}; check that this is a NATS server's port{}", said,
                       access.needs_tls() ? ", and whether it asks for --queue-cert" : "");
}

}  // namespace

Owned<natsConnection> open_connection(const Access& access) {
    natsOptions* options = nullptr;
    require_set(NATS(natsOptions_Create)(&options));
    const Owned<natsOptions> owner(options, NATS(natsOptions_Destroy));
    require_set(NATS(natsOptions_SetURL)(options, access.address.url().c_str()));
    require_set(NATS(natsOptions_SetName)(options, "judge"));
    // Credentials and students' work go only to the server that was named.
    require_set(NATS(natsOptions_SetIgnoreDiscoveredServers)(options, true));
    // The usual handler prints.
    require_set(NATS(natsOptions_SetErrorHandler)(
        options, [](natsConnection*, natsSubscription*, natsStatus, void*) {}, nullptr));
    set_timing(options);
    set_login(options, access);
    set_tls(options, access);

    natsConnection* connection = nullptr;
    if (const natsStatus status = NATS(natsConnection_Connect)(&connection, options); status != NATS_OK) {
        throw HostError(
            fmt::format("cannot connect to {}: {}", access.address.url(), why_not_connected(status, access)));
    }
    return {connection, NATS(natsConnection_Destroy)};
}

std::string last_failure(natsStatus status) {
    natsStatus last = NATS_OK;
    const char* text = NATS(nats_GetLastError)(&last);
    const std::string said = text != nullptr && last == status ? text : NATS(natsStatus_GetText)(status);
    // It starts with a place in the library's source: "(conn.c:12): ".
    const std::size_t end = said.starts_with('(') ? said.find("): ") : std::string::npos;
    return end == std::string::npos ? said : said.substr(end + 3);
}

}  // namespace judge::cluster
