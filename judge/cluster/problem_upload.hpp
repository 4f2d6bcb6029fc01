// A problem, made ready to be judged on a machine that has none of its files.
#pragma once

#include "judge/cluster/class_stream.hpp"

namespace judge::cluster {

/// In a worker's messages, this stands for the folder that a bundle's paths start from.
constexpr std::string_view bundle_folder = "\x01problem/";

class ProblemUpload {
public:
    /// Takes only what judging needs. Throws InputError if a file cannot be read.
    ProblemUpload(const Problem& problem, const LanguageTable& languages);

    [[nodiscard]] const Blob& bundle() const { return bundle_; }

    /// Those of its checkers and other programs.
    [[nodiscard]] const std::set<std::string>& languages() const { return languages_; }

    /// Sends the chunks whose subjects are not `present`.
    void upload(const ClassStream& stream, const std::set<std::string>& present) const;

    /// Makes a worker's judgement read as if it had been made here.
    void restore_paths(Judgement& judgement) const;

private:
    const Problem& problem_;
    std::set<std::string> languages_;
    fs::path folder_;
    std::map<std::string, std::pair<fs::path, Blob>> file_with_hash_;
    Descriptor encoded_;
    Blob bundle_;
};

/// Calls `change` on each text of a judgement that can name one of the problem's files.
void for_each_message(Judgement& judgement, const std::function<void(std::string&)>& change);

}  // namespace judge::cluster
