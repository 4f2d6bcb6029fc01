// A worker's copies of problems.
#pragma once

#include "judge/cluster/class_stream.hpp"
#include "judge/grading/engine.hpp"

namespace judge::cluster {

/// One problem of one class, with its programs. Can be used from many threads at once.
class ProblemCopy {
public:
    /// `problem` has its paths in `folder`.
    ProblemCopy(TemporaryFolder folder, PreparedProblem problem);

    /// Those of its checkers and other programs.
    [[nodiscard]] const std::set<std::string>& languages() const { return languages_; }

    /// Nothing in the result speaks of this machine's folders.
    Judgement judge(Job job, const std::string& toolchain, std::atomic<std::size_t>& idle_jobs);

    /// The folder that a bundle's paths start from. A checker's headers are looked for two levels up, so it
    /// lies that deep.
    static fs::path root_in(const TemporaryFolder& folder) { return folder.path() / "of" / "problem"; }

private:
    TemporaryFolder folder_;
    PreparedProblem problem_;
    std::set<std::string> languages_;
};

/// Fetches each file once, and keeps it in a private folder that goes when the worker does.
class ProblemCache {
public:
    /// No program will see `secrets`.
    ProblemCache(Engine engine, std::vector<fs::path> secrets);

    /// Throws Outage or HostError. Can be used from many threads at once.
    std::shared_ptr<ProblemCopy> fetch(const ClassStream& stream, const Blob& bundle);

    /// Lets go of the problems of all other classes. Their files stay for an hour, for a regrade.
    void keep_only(const std::set<std::string>& class_ids);

private:
    [[nodiscard]] fs::path fetch_file(const ClassStream& stream, const Blob& blob) const;

    Engine engine_;
    std::vector<fs::path> secrets_;
    TemporaryFolder files_{scratch_location()};
    std::mutex mutex_;
    std::map<std::pair<std::string, std::string>, std::shared_ptr<ProblemCopy>> by_class_and_hash_;
    std::chrono::steady_clock::time_point next_sweep_;
};

}  // namespace judge::cluster
