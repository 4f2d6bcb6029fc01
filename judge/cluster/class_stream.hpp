// One class on the server: a JetStream work queue of its own, so that classes do not meet, and removing it
// leaves nothing behind.
//
//     judge.class.ID.order.ROUTE.JOB     a consumer for each route; done once its reply is stored
//     judge.class.ID.reply.JOB           one consumer; done once `grade` has saved it
//     judge.class.ID.blob.HASH.OFFSET    no consumer; it is read in place
//
// The server does all the leasing: a message with no heartbeat for `longest_silence` is delivered again.
#pragma once

#include "judge/cluster/broker.hpp"
#include "judge/cluster/messages.hpp"

namespace judge::cluster {

constexpr std::chrono::seconds longest_silence(8);
constexpr std::chrono::seconds heartbeat(2);

/// How long a class that nobody collects may stay on the server.
constexpr std::chrono::days class_lifetime(7);

constexpr const char* workers_subject = "judge.workers";

/// A message here makes every worker send its WorkerInfo, and look for work.
constexpr const char* wake_up_subject = "judge.bell";

/// Calls throw as those of Broker do.
class ClassStream {
public:
    ClassStream(Broker& broker, std::string id) : broker_(&broker), id_(std::move(id)) {}

    /// The classes of our protocol version that have messages, each with its routes.
    static std::vector<std::pair<ClassStream, std::vector<std::string>>> all_on(Broker& broker);

    /// Makes it unless it is there. It starts again if its files might expire before the work is done.
    void open(const std::set<std::string>& routes) const;
    void remove() const { broker_->remove_stream(name()); }

    [[nodiscard]] const std::string& id() const { return id_; }
    [[nodiscard]] std::string request_subject(const std::string& route, const std::string& job_id) const;
    [[nodiscard]] std::string reply_subject(const std::string& job_id) const;
    [[nodiscard]] bool is_about_a_job(const std::string& subject) const;
    static std::string job_of(const std::string& subject) { return subject.substr(subject.rfind('.') + 1); }

    [[nodiscard]] std::set<std::string> subjects() const { return broker_->subjects_in(name()); }
    [[nodiscard]] bool holds(const std::string& subject) const {
        return broker_->look_up(name(), subject).has_value();
    }
    void withdraw(const std::string& subjects) const { broker_->purge(name(), subjects); }

    /// Of any size.
    void post(const std::string& subject, const std::string& message) const;
    [[nodiscard]] std::string message_in(const Delivery& delivery) const;

    [[nodiscard]] std::optional<Delivery> next_request(const std::string& route) const;
    [[nodiscard]] std::optional<Delivery> next_reply(Duration timeout) const;

    /// Sends the chunks whose subjects are not `present`.
    void upload(const Blob& blob, const Descriptor& file, const std::set<std::string>& present = {}) const;

    /// Throws HostError if what arrives does not have the blob's hash.
    void download(const Blob& blob, const Descriptor& file) const;
    [[nodiscard]] std::string download(const Blob& blob) const;

private:
    [[nodiscard]] std::string name() const;
    [[nodiscard]] std::string subject_for(std::string_view rest) const;
    [[nodiscard]] std::size_t chunk_size() const;

    Broker* broker_;
    std::string id_;
};

Blob blob_of(const Descriptor& file);

}  // namespace judge::cluster
