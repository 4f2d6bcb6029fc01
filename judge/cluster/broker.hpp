// What we use of NATS and JetStream.
#pragma once

#include <functional>
#include <memory>
#include <set>

#include "judge/base/errors.hpp"
#include "judge/base/units.hpp"
#include "judge/cluster/access.hpp"

namespace judge::cluster {

/// The server does not do its work just now. Asking again later may help.
class Outage : public HostError {
    using HostError::HostError;
};

/// The server is there, and the stream is not.
class Gone : public Outage {
    using Outage::Outage;
};

/// A message that is ours until it is answered, or until the server stops hearing of it.
struct Delivery {
    std::string subject;
    std::string data;
    std::string reply;
    std::uint64_t tries = 1;  ///< This one included.
};

enum class Answer : std::uint8_t { done, still_working, try_later };

struct Stream {
    std::string name;
    std::string description;
    std::uint64_t messages = 0;
    Duration age{};
};

/// Gives the next message that was broadcast, if one comes in time.
using Listener = std::function<std::optional<std::string>(Duration timeout)>;

/// A connection that reconnects by itself. Calls throw Outage, or HostError for what waiting will not cure.
/// Can be used from many threads at once.
class Broker {
public:
    virtual ~Broker() = default;

    [[nodiscard]] virtual std::size_t largest_message() const = 0;

    /// To whoever listens right now; nobody tells if it is lost.
    virtual void broadcast(const std::string& subject, std::string_view data) = 0;
    virtual Listener listen(const std::string& subject) = 0;

    /// Makes or updates a work queue, whose messages go when they are done, or after `lifetime`.
    virtual void open_stream(const Stream& stream, const std::string& subjects, Duration lifetime) = 0;
    virtual void open_consumer(const std::string& stream, const std::string& name,
                               const std::string& subjects, Duration silence) = 0;
    virtual void remove_stream(const std::string& stream) = 0;
    virtual void purge(const std::string& stream, const std::string& subjects) = 0;
    virtual std::vector<Stream> streams() = 0;
    virtual std::set<std::string> subjects_in(const std::string& stream) = 0;

    /// Returns once the server has it.
    virtual void store(const std::string& subject, std::string_view data) = 0;

    /// Reads the newest, and leaves it there.
    virtual std::optional<std::string> look_up(const std::string& stream, const std::string& subject) = 0;

    virtual std::optional<Delivery> pull(const std::string& stream, const std::string& consumer,
                                         Duration timeout) = 0;

    /// If it is lost, the message comes again.
    virtual void answer(const Delivery& delivery, Answer answer) = 0;
};

/// Throws InputError for an unfit file or a build without the queue, and else HostError, with the fix.
std::unique_ptr<Broker> connect(const Access& access);

}  // namespace judge::cluster
