#include "judge/sandbox/channel.hpp"

#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstring>

#include "judge/base/errors.hpp"
#include "judge/base/serial.hpp"

namespace judge::sandbox {
namespace {

constexpr std::size_t most_descriptors = 4;
constexpr std::size_t longest_message = megabytes(16).count;

/// The parts that sendmsg and recvmsg want, tied together.
struct Envelope {
    iovec bytes;
    alignas(cmsghdr) std::array<char, CMSG_SPACE(most_descriptors * sizeof(int))> control{};
    msghdr header{};

    Envelope(void* data, std::size_t size, std::size_t descriptors)
        : bytes{.iov_base = data, .iov_len = size} {
        header.msg_iov = &bytes;
        header.msg_iovlen = 1;
        header.msg_control = control.data();
        header.msg_controllen = descriptors == 0 ? 0 : CMSG_SPACE(descriptors * sizeof(int));
    }
};

std::vector<Descriptor> take_descriptors(msghdr& header) {
    std::vector<Descriptor> descriptors;
    if (const cmsghdr* rights = CMSG_FIRSTHDR(&header)) {
        for (std::size_t at = 0; CMSG_LEN(at) < rights->cmsg_len; at += sizeof(int)) {
            int number = -1;
            std::memcpy(&number, CMSG_DATA(rights) + at, sizeof number);
            descriptors.emplace_back(number);
        }
    }
    if ((header.msg_flags & MSG_CTRUNC) != 0) {
        throw HostError("cannot pass files to the runner: it has no descriptors left");
    }
    return descriptors;
}

}  // namespace

std::pair<Channel, Channel> Channel::make_pair() {
    std::array<int, 2> ends{};
    checked(::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()), "make a socket");
    return {Channel(Descriptor(ends[0])), Channel(Descriptor(ends[1]))};
}

void Channel::send(std::string_view bytes, const std::vector<int>& descriptors, std::uint64_t key) const {
    std::string frame = serialise(bytes.size()).append(bytes);
    std::size_t attached = std::min(descriptors.size(), most_descriptors);
    for (std::size_t sent = 0; sent < frame.size(); attached = 0) {
        Envelope envelope(&frame[sent], frame.size() - sent, attached);
        if (cmsghdr* rights = CMSG_FIRSTHDR(&envelope.header)) {
            rights->cmsg_level = SOL_SOCKET;
            rights->cmsg_type = SCM_RIGHTS;
            rights->cmsg_len = CMSG_LEN(attached * sizeof(int));
            std::memcpy(CMSG_DATA(rights), descriptors.data(), attached * sizeof(int));
        }
        const ssize_t count =
            TEMP_FAILURE_RETRY(::syscall(SYS_sendmsg, socket_.get(), &envelope.header, MSG_NOSIGNAL, key));
        sent += static_cast<std::size_t>(checked(count, "reach the runner"));
    }
}

std::optional<Channel::Message> Channel::receive() const {
    std::size_t size = 0;
    Envelope envelope(&size, sizeof size, most_descriptors);
    const ssize_t count =
        TEMP_FAILURE_RETRY(::recvmsg(socket_.get(), &envelope.header, MSG_WAITALL | MSG_CMSG_CLOEXEC));
    if (count != sizeof size) {
        return std::nullopt;
    }
    Message message{.descriptors = take_descriptors(envelope.header)};
    if (size > longest_message) {
        throw HostError("a message between the judge's own processes is too long");
    }
    message.bytes.resize(size);
    for (std::size_t filled = 0; filled < size;) {
        const ssize_t more = TEMP_FAILURE_RETRY(::read(socket_.get(), &message.bytes[filled], size - filled));
        if (more <= 0) {
            return std::nullopt;
        }
        filled += static_cast<std::size_t>(more);
    }
    return message;
}

}  // namespace judge::sandbox
