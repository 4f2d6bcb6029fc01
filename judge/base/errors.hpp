// Two of the three channels for failure. The third, a submission's own, is a value: see model/judgement.hpp.
#pragma once

#include <filesystem>
#include <stdexcept>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

namespace judge {

/// One fault in something that a person wrote. The message gives the cause and the fix.
struct Diagnostic {
    std::filesystem::path file;  ///< Empty for the command line.
    int line = 0;                ///< From 1; 0 when the fault has no line.
    std::string message;
};

/// "file:line: message", leaving out what is unknown.
std::string describe(const Diagnostic& diagnostic);

/// The user's input cannot be used. Carries every fault found, so that one edit can fix them all.
class InputError : public std::runtime_error {
public:
    explicit InputError(std::vector<Diagnostic> diagnostics);
    InputError(const std::filesystem::path& file, const std::string& message);
    explicit InputError(const std::string& message);

    [[nodiscard]] const std::vector<Diagnostic>& diagnostics() const { return diagnostics_; }

private:
    std::vector<Diagnostic> diagnostics_;
};

/// Text that is not the kind of value wanted. Whoever knows where the text came from makes it a Diagnostic.
class ValueError : public std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// The judge, its host or the problem failed. Becomes JE, never a submission's zero.
class HostError : public std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// One of the problem's own files is at fault. The message names it, and then quotes what a program said.
class ProblemError : public HostError {
public:
    ProblemError(std::filesystem::path file, const std::string& message, int line = 0)
        : HostError(message), file_(std::move(file)), line_(line) {}

    [[nodiscard]] const std::filesystem::path& file() const { return file_; }
    [[nodiscard]] int line() const { return line_; }

private:
    std::filesystem::path file_;
    int line_;
};

std::string errno_text(int error);

/// Throws a HostError that reads "cannot `action` `object`: <errno>".
[[noreturn]] void throw_errno(std::string_view action, std::string_view object = {});

/// Throws likewise if `error` means that the host is out of descriptors or memory, which is no file's fault.
void throw_if_shortage(int error, std::string_view action, std::string_view object);

/// Passes on a system call's result, or throws if it is negative.
template <typename Result>
Result checked(Result result, std::string_view action, std::string_view object = {}) {
    if (result < 0) {
        throw_errno(action, object);
    }
    return result;
}

}  // namespace judge
