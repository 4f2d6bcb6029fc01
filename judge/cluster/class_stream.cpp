#include "judge/cluster/class_stream.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "judge/base/interrupt.hpp"
#include "judge/base/sha256.hpp"
#include "judge/base/words.hpp"

namespace judge::cluster {
namespace {

constexpr std::string_view stream_prefix = "judge-class-";
constexpr const char* reply_consumer = "replies";
constexpr Bytes largest_in_memory = gigabytes(1);

/// Holds a message, or says where one that is too large lies.
struct Envelope {
    std::string message;
    std::optional<Blob> blob;
};

std::string description_start() {
    return protocol_version() + "; routes: ";
}

}  // namespace

std::vector<std::pair<ClassStream, std::vector<std::string>>> ClassStream::all_on(Broker& broker) {
    std::vector<std::pair<ClassStream, std::vector<std::string>>> classes;
    for (const Stream& stream : broker.streams()) {
        if (stream.name.starts_with(stream_prefix) && stream.description.starts_with(description_start()) &&
            stream.messages > 0) {
            classes.emplace_back(ClassStream(broker, stream.name.substr(stream_prefix.size())),
                                 split_words(stream.description.substr(description_start().size())));
        }
    }
    return classes;
}

void ClassStream::open(const std::set<std::string>& routes) const {
    for (const Stream& stream : broker_->streams()) {
        const bool is_abandoned =
            stream.name.starts_with(stream_prefix) && stream.messages == 0 && stream.age > class_lifetime;
        if (is_abandoned || (stream.name == name() && stream.age > class_lifetime - std::chrono::days(1))) {
            broker_->remove_stream(stream.name);
        }
    }
    broker_->open_stream(
        {.name = name(), .description = description_start() + join({routes.begin(), routes.end()}, " ")},
        subject_for(">"), class_lifetime);
    broker_->open_consumer(name(), reply_consumer, reply_subject("*"), longest_silence);
    for (const std::string& route : routes) {
        broker_->open_consumer(name(), route, request_subject(route, "*"), longest_silence);
    }
}

std::string ClassStream::request_subject(const std::string& route, const std::string& job_id) const {
    return subject_for(fmt::format("order.{}.{}", route, job_id));
}

std::string ClassStream::reply_subject(const std::string& job_id) const {
    return subject_for("reply." + job_id);
}

bool ClassStream::is_about_a_job(const std::string& subject) const {
    return !subject.starts_with(subject_for("blob."));
}

void ClassStream::post(const std::string& subject, const std::string& message) const {
    if (message.size() <= chunk_size()) {
        broker_->store(subject, encode(Envelope{.message = message}));
        return;
    }
    const Descriptor file = memory_file(message);
    const Blob blob = blob_of(file);
    upload(blob, file);
    broker_->store(subject, encode(Envelope{.blob = blob}));
}

std::string ClassStream::message_in(const Delivery& delivery) const {
    auto envelope = decode<Envelope>(delivery.data);
    return envelope.blob ? download(*envelope.blob) : std::move(envelope.message);
}

std::optional<Delivery> ClassStream::next_request(const std::string& route) const {
    return broker_->pull(name(), route, Duration());
}

std::optional<Delivery> ClassStream::next_reply(Duration timeout) const {
    return broker_->pull(name(), reply_consumer, timeout);
}

void ClassStream::upload(const Blob& blob, const Descriptor& file,
                         const std::set<std::string>& present) const {
    const std::size_t size = chunk_size();
    for (std::uint64_t offset = 0; offset < blob.size; offset += size) {
        throw_if_interrupted();
        if (const std::string chunk = subject_for(fmt::format("blob.{}.{}", blob.hash, offset));
            !present.contains(chunk)) {
            broker_->store(chunk, file.read_at(offset, size));
        }
    }
}

void ClassStream::download(const Blob& blob, const Descriptor& file) const {
    for (std::uint64_t offset = 0; offset < blob.size;) {
        throw_if_interrupted();
        const std::string chunk =
            broker_->look_up(name(), subject_for(fmt::format("blob.{}.{}", blob.hash, offset))).value_or("");
        if (chunk.empty()) {
            break;
        }
        file.write(chunk);
        offset += chunk.size();
    }
    if (sha256_hex(file) != blob.hash) {
        throw HostError("a file on the queue is damaged, or was changed while it was sent; grade again");
    }
}

std::string ClassStream::download(const Blob& blob) const {
    if (blob.size > largest_in_memory.count) {
        throw HostError(fmt::format("a message on the queue is over {}; grade without --queue",
                                    format_bytes(largest_in_memory)));
    }
    const Descriptor file = memory_file();
    download(blob, file);
    return file.read_all();
}

std::string ClassStream::name() const {
    return std::string(stream_prefix) + id_;
}

std::string ClassStream::subject_for(std::string_view rest) const {
    return fmt::format("judge.class.{}.{}", id_, rest);
}

std::size_t ClassStream::chunk_size() const {
    // It is read back as base 64, inside JSON.
    return std::clamp<std::size_t>(broker_->largest_message() / 2, 1, kilobytes(512).count);
}

Blob blob_of(const Descriptor& file) {
    return {.hash = sha256_hex(file), .size = file.size().count};
}

}  // namespace judge::cluster
