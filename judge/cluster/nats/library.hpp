// libnats is loaded when it is first used. Linked in, it and its TLS library would be mapped into every
// process that a test forks, and the program would not start without them.
#pragma once

#include <nats/nats.h>

#include <memory>

namespace judge::cluster {

/// Throws HostError if the library is not installed.
void* nats_symbol(const char* name);

/// As in NATS(natsMsg_GetData)(message).
#define NATS(function) reinterpret_cast<decltype(&(function))>(::judge::cluster::nats_symbol(#function))

template <typename Object>
using Owned = std::unique_ptr<Object, void (*)(Object*)>;

}  // namespace judge::cluster
