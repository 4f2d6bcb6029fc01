// What `grade` and the workers say to each other.
#pragma once

#include "judge/base/serial.hpp"
#include "judge/course/job.hpp"

namespace judge::cluster {

/// Starts every message. It names the release, since another might give other scores.
std::string protocol_version();

/// A file on the server, known by its contents.
struct Blob {
    std::string hash;
    std::uint64_t size = 0;
};

/// A problem as it travels. All paths in it are relative to one folder.
struct ProblemBundle {
    Problem problem;
    std::map<fs::path, Blob> files;
    std::set<std::string> folders;  ///< They may be empty.
};

struct JobRequest {
    Blob bundle;
    Job job;
};

struct Reply {
    std::optional<Judgement> judgement;
    std::string failure;  ///< Why there is none.
};

struct OfferedLanguage {
    std::string need;  ///< That it meets.
    std::string toolchain;
};

/// What a worker says of itself, every few seconds.
struct WorkerInfo {
    std::string name;
    std::string isolation;
    std::map<std::string, OfferedLanguage> languages;  ///< By language.
    std::map<std::string, std::string> declined;       ///< The classes whose files it could not get, and why.
};

template <typename Message>
std::string encode(const Message& message) {
    return protocol_version() + "\n" + serialise(message);
}

/// What follows the protocol version. Throws HostError if that version is not ours.
std::string_view body_of(std::string_view bytes);

/// Throws HostError.
template <typename Message>
Message decode(std::string_view bytes) {
    return deserialise<Message>(body_of(bytes));
}

// Each throws HostError for what no judge sends: a path that leads out of its folder, or an index out of
// range.
void require_valid(ProblemBundle& bundle);
void require_valid(const Job& job, const Problem& problem);
void require_valid(const Judgement& judgement, const Problem& problem);

}  // namespace judge::cluster
