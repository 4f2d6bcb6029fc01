#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "judge/base/descriptor.hpp"

namespace judge::sandbox {

/// One end of a socket that carries whole messages between two of our processes. Failures throw HostError.
class Channel {
public:
    struct Message {
        std::string bytes;
        std::vector<Descriptor> descriptors;
    };

    explicit Channel(Descriptor socket) : socket_(std::move(socket)) {}
    static std::pair<Channel, Channel> make_pair();

    /// `key` goes to the kernel as a spare argument, where a seccomp filter can ask for it.
    void send(std::string_view bytes, const std::vector<int>& descriptors = {}, std::uint64_t key = 0) const;

    /// Blocks. Nothing once the other end has closed.
    [[nodiscard]] std::optional<Message> receive() const;

    [[nodiscard]] int descriptor() const { return socket_.get(); }
    void close() { socket_.close(); }

private:
    Descriptor socket_;
};

}  // namespace judge::sandbox
