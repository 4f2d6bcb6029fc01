// Runs the real `judge` in a folder of its own, with its own home, cache and scratch space.
#pragma once

#include <gmock/gmock.h>

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "judge/base/temporary_folder.hpp"
#include "judge/sandbox/process.hpp"

namespace judge::test {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;

/// A path in the repository.
fs::path source_path(const std::string& relative);

struct Outcome {
    int status = 0;  ///< The exit status, or minus the signal.
    std::string out;
    std::string err;

    /// The JSON value on stdout at a pointer such as "/tests/0/verdict"; a string comes without its quotes.
    [[nodiscard]] std::string operator[](const std::string& pointer) const;
    [[nodiscard]] double number(const std::string& pointer) const { return std::stod((*this)[pointer]); }

    /// One key of every test, joined by spaces: "AC WA SKIP".
    [[nodiscard]] std::string each_test(const std::string& key) const;

    /// These keys of every item of the list at `pointer`, joined by spaces.
    [[nodiscard]] std::vector<std::string> each(const std::string& pointer,
                                                const std::vector<std::string>& keys) const;
};

std::ostream& operator<<(std::ostream& stream, const Outcome& outcome);

/// A command under way.
class Running {
public:
    explicit Running(sandbox::Launch launch);
    Running(Running&&) = default;
    Running& operator=(Running&&) = default;
    /// Fails the test if a sanitizer has spoken, which an exit status would show only for some.
    ~Running();

    [[nodiscard]] pid_t id() const { return process_->id(); }
    [[nodiscard]] bool has_ended() const { return process_->ends_within(Duration()); }
    [[nodiscard]] std::string output_so_far() const { return out_.read_all(); }
    [[nodiscard]] std::string errors_so_far() const { return err_.read_all(); }
    Outcome finish();

private:
    Descriptor out_ = memory_file();
    Descriptor err_ = memory_file();
    std::unique_ptr<sandbox::Process> process_;
};

/// Runs any program, outside the sandbox.
Outcome run_program(const std::vector<std::string>& arguments, const std::string& input = "");

class Workspace {
public:
    Workspace();

    [[nodiscard]] fs::path operator/(const std::string& relative) const { return folder_.path() / relative; }

    /// Makes the folders on the way, and returns the file's path.
    fs::path write(const std::string& relative, std::string_view contents) const;

    /// Fails the test if there is no such file.
    [[nodiscard]] std::string read(const std::string& relative) const;

    /// Copies a file from tests/programs, and returns its name here.
    [[nodiscard]] std::string copy_program(const std::string& relative) const;

    /// The problem "p": its spec, and tests from names to an input and an answer.
    void write_problem(const std::string& spec,
                       const std::map<std::string, std::pair<std::string, std::string>>& tests) const;

    /// Fails the test if a process or a scratch file outlives the judge.
    Outcome judge(const std::vector<std::string>& arguments) const;

    /// `judge run p SUBMISSION --format json` and `flags`.
    [[nodiscard]] Outcome run(const std::string& submission, std::vector<std::string> flags = {}) const;

    [[nodiscard]] Running start(const std::vector<std::string>& arguments, int terminal = -1) const;

    /// Waits for the processes that a judge has left to end by themselves. Returns false if one does not.
    static bool orphans_end();

    std::map<std::string, std::string> environment;
    std::function<void()> prepare;  ///< Runs in the judge's process, before it changes user and starts.
    bool as_ordinary_user = false;  ///< Matters only when the tests run as root.

private:
    TemporaryFolder folder_;
};

}  // namespace judge::test
