#pragma once

#include <mutex>

#include "judge/course/marking.hpp"

namespace judge {

/// Changes whenever a file that the grades are made from does. `overrides` is the folder's own file.
std::string stamp_of_inputs(const fs::path& folder, const fs::path& overrides);

/// Keeps a grading folder's sheet, feedback and reports in step with its marks. It reads the folder for
/// itself, so that saving a mark never waits for the writing.
class FolderUpdates {
public:
    /// `remark` is told of a file that had to be set aside.
    FolderUpdates(fs::path folder, std::function<void(const std::string&)> remark);

    /// Writes the files if the marks have changed, and have been left alone for a moment since.
    void update_when_quiet();

    /// Throws FolderBusy, InputError or HostError.
    void update();

    struct State {
        bool is_current = false;
        std::string fault;  ///< Why the last try failed, if it did.
    };

    /// Can be called from any thread.
    [[nodiscard]] State state() const;

private:
    using Clock = std::chrono::steady_clock;

    fs::path folder_;
    std::function<void(const std::string&)> remark_;
    std::string seen_;
    Clock::time_point due_;
    Clock::duration last_took_{};

    mutable std::mutex mutex_;
    fs::path overrides_;
    std::string written_;  ///< The stamp that the files follow.
    std::string fault_;
};

}  // namespace judge
