#pragma once

#include <string>

#include "judge/base/paths.hpp"

namespace judge {

/// Compiled programs, by a key, a SHA-256 in hexadecimal, that covers all that went into them. It only ever
/// saves time: an entry that is damaged is a miss, and one that cannot be written is left out. Several judges
/// can share it.
class ProgramCache {
public:
    /// With an empty `folder` nothing is read or written.
    explicit ProgramCache(fs::path folder = {}) : folder_(std::move(folder)) {}

    /// Fills the empty folder `program`, or returns false.
    [[nodiscard]] bool restore(const std::string& key, const fs::path& program) const;

    /// Returns false if the entry could not be written.
    [[nodiscard]] bool store(const std::string& key, const fs::path& program) const;

    [[nodiscard]] const fs::path& folder() const { return folder_; }
    [[nodiscard]] bool is_enabled() const { return !folder_.empty(); }

private:
    fs::path folder_;
};

/// It will hold reference solutions and students' work.
void make_private_folder(const fs::path& cache);

/// Empty if the user has no home.
fs::path cache_folder();

}  // namespace judge
