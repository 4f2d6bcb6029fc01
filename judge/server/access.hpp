// Who may use a server. Each of these throws a Refusal.
#pragma once

#include "judge/server/http/message.hpp"

namespace judge::http {

/// Nobody can guess it.
std::string new_token();

/// Another site can point a name of its own at this machine, and would then count as ours. Any port will do,
/// for the sake of ssh tunnels.
void require_loopback_host(const Request& request);

/// Refuses what a page of another site sends, apart from following a link.
void require_same_origin(const Request& request);

/// From the Authorization header; empty if there is none. A browser never adds that by itself, as it does a
/// cookie.
std::string bearer_token_of(const Request& request);

/// How long this takes tells nothing about the right token.
bool is_same_token(const std::string& given, const std::string& right);

}  // namespace judge::http
