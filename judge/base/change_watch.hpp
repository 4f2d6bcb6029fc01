#pragma once

#include <string>

#include "judge/base/paths.hpp"

namespace judge {

/// Notices when a file, or anything in a folder, is saved. It looks at intervals, since inotify hears nothing
/// of a network drive or of the Windows side of WSL.
class ChangeWatch {
public:
    explicit ChangeWatch(fs::path path);

    /// Returns once there has been a change since the last return, and the editor seems done. Throws
    /// Interrupted.
    void wait();

private:
    fs::path path_;
    std::string state_;
};

}  // namespace judge
