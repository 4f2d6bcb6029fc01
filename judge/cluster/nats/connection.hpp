#pragma once

#include "judge/cluster/access.hpp"
#include "judge/cluster/nats/library.hpp"

namespace judge::cluster {

/// Once made, it comes back by itself whenever the server does. Throws InputError or HostError, with the
/// fix.
Owned<natsConnection> open_connection(const Access& access);

/// What the library says of this thread's last failure.
std::string last_failure(natsStatus status);

}  // namespace judge::cluster
