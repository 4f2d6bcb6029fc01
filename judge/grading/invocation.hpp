// From a test's stimulus to a run in the sandbox, and back to what can be checked of it.
#pragma once

#include "judge/grading/test_data.hpp"
#include "judge/grading/working_folder.hpp"
#include "judge/harness/records.hpp"

namespace judge {

/// How to run an executable on one test. The files last as long as this does.
struct Invocation {
    sandbox::Command command;
    Descriptor input;
    std::shared_ptr<const WorkingFolder> folder;
};

struct Observation {
    sandbox::Run run;                ///< Its output is that in the problem's output file, if it names one.
    Record record;                   ///< The harness's last word on the call or the unit test.
    std::string skipped_code;        ///< A note on what failed at the top level of the student's file.
    bool lacks_output_file = false;  ///< Then the output is what it printed.
    std::string oversized_file;
    bool ran_again_alone = false;
};

/// Starts one executable. Can be used from many threads at once.
class Launcher {
public:
    /// `command` starts it with no arguments.
    Launcher(const sandbox::Sandbox& sandbox, const Problem& problem, const Executable& executable,
             sandbox::Command command);

    /// `arguments` come before the test's own.
    [[nodiscard]] Invocation invocation(const TestData& data,
                                        const std::vector<std::string>& arguments = {}) const;

private:
    const sandbox::Sandbox& sandbox_;
    const Problem& problem_;
    const Executable& executable_;
    sandbox::Command command_;
    std::shared_ptr<const WorkingFolder> folder_;  ///< For the tests that bring no files.
};

/// For a run of a program or a call.
Observation observation_of(sandbox::Run run, const TestData& data, const Problem& problem,
                           Bytes output_limit);

/// What the harness left in `records_file`.
std::string records_in(const sandbox::Run& run);

}  // namespace judge
