// The test frameworks. Each family has a file of its own.
#pragma once

#include <functional>

#include "judge/harness/harness.hpp"
#include "judge/harness/records.hpp"

namespace judge {

struct Framework {
    std::string name;
    std::string package;             ///< On Debian and Ubuntu.
    std::vector<std::string> needs;  ///< Files that show whether that package is installed.
    Duration start_up{};             ///< Added to each test's time limit.
    bool runs_many_at_once = true;   ///< Else each test has a run of its own, which is cheap.

    /// Adds the file of tests, and what runs it, to a submission.
    std::function<void(Harness&, const ProgramFile& tests)> add_to;

    /// For running the tests with these names, or with none, all of them.
    std::function<std::vector<std::string>(const Program&, const ProgramFile& tests,
                                           const std::vector<std::string>& names)>
        arguments;

    /// Reads what a run left in `records_file`.
    std::function<std::vector<Record>(std::string_view)> read = read_records;
};

/// The one that a file of tests is written for.
Framework framework_of(const ProgramFile& tests);

/// Throws MissingToolchain unless it is installed.
void require_installed(const Framework& framework);
[[noreturn]] void throw_not_installed(const Framework& framework);

/// The file as it goes into the sandbox, or into a pack. A file of doctests may be the reference itself, so
/// only its docstrings are kept.
ProgramFile without_solutions(ProgramFile tests);

Framework python_framework(const ProgramFile& tests);
Framework java_framework(const ProgramFile& tests);
Framework cpp_framework(const ProgramFile& tests);

}  // namespace judge
