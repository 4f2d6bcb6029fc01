#pragma once

#include "judge/grading/builder.hpp"
#include "judge/grading/test_data.hpp"

namespace judge {

/// Those of its case, and then those of its folder.
std::vector<ProgramFile> files_of_test(const TestData& data);

/// The files that a program finds in its working folder, for as long as this lives.
class WorkingFolder {
public:
    /// Only a test's files. The path may be empty.
    WorkingFolder(const sandbox::Sandbox& sandbox, const fs::path& tests_files);

    /// Of two with one name, the first of these stays: the test's files, the data files that the problem
    /// adds, and the submission's own.
    WorkingFolder(const sandbox::Sandbox& sandbox, const Executable& submission,
                  const std::vector<ProgramFile>& tests_files);

    /// Makes `command` start in a copy of this folder. A script is started from there too, so that it can
    /// write beside itself as it does on its author's computer.
    void apply_to(sandbox::Command& command) const;

private:
    void write(const sandbox::Sandbox& sandbox, const std::vector<ProgramFile>& files);

    std::optional<TemporaryFolder> folder_;
    std::string script_;  ///< In the working folder; empty if it is not there.
    std::string compiled_script_;
};

}  // namespace judge
