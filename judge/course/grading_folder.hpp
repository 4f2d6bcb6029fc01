#pragma once

#include <set>
#include <vector>

#include "judge/base/descriptor.hpp"
#include "judge/base/errors.hpp"

namespace judge {

/// Another process is writing the outputs.
class FolderBusy : public InputError {
    using InputError::InputError;
};

/// The folder that `grade` and `review` write, locked against other writers while this lives. Outputs are
/// drafted out of sight, and then each is moved into place whole. A file there that is not as we wrote it is
/// never lost: it is copied to earlier/ first.
class GradingFolder {
public:
    /// `review` holds it only for moments, so `grade` waits for that.
    enum class Writer : std::uint8_t { grade, review };

    /// Makes it if need be. Throws FolderBusy, or InputError if it cannot be written.
    GradingFolder(fs::path path, Writer writer);

    [[nodiscard]] const fs::path& path() const { return path_; }
    [[nodiscard]] fs::path store() const;

    /// A name for this grading that is the same each time, and that no copy of the folder has.
    [[nodiscard]] std::string grading_id() const;

    /// `name` is relative.
    [[nodiscard]] Descriptor draft(const fs::path& name);
    void draft(const fs::path& name, std::string_view contents);

    /// Also has this file copied to earlier/, if it exists.
    void set_aside(const fs::path& name) { set_aside_.insert(name); }

    /// Moves the drafts into place, results.json last, and removes our own files that were not drafted again.
    /// In `lasting` folders they stay. Returns the folder of what was set aside, relative; empty if nothing
    /// was.
    fs::path publish(const std::vector<std::string>& lasting);

private:
    [[nodiscard]] fs::path drafts() const;
    [[nodiscard]] fs::path copy_aside() const;

    fs::path path_;
    Descriptor graders_lock_;
    Descriptor lock_;
    std::set<fs::path> drafted_;
    std::set<fs::path> set_aside_;
};

/// Whether a file that we wrote there has been removed.
bool lacks_an_output(const fs::path& folder);

constexpr const char* results_file = "results.json";
constexpr const char* overrides_file = "overrides.yaml";

}  // namespace judge
