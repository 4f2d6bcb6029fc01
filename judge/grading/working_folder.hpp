#pragma once

#include "judge/model/program.hpp"
#include "judge/sandbox/sandbox.hpp"

namespace judge {

/// The files that a program finds in its working folder, for as long as this lives.
class WorkingFolder {
public:
    /// The data files that the problem added to `program`, and over them the test's folder, which may be
    /// empty.
    WorkingFolder(const sandbox::Sandbox& sandbox, const Program& program, const fs::path& tests_files);

    /// Empty if there are none.
    [[nodiscard]] fs::path path() const { return folder_ ? folder_->path() : fs::path(); }

private:
    std::optional<TemporaryFolder> folder_;
};

}  // namespace judge
