#include "judge/base/errors.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <system_error>

#include "judge/base/paths.hpp"

namespace judge {
namespace {

std::string describe_all(const std::vector<Diagnostic>& diagnostics) {
    std::string text;
    for (const Diagnostic& diagnostic : diagnostics) {
        text += (text.empty() ? "" : "\n") + describe(diagnostic);
    }
    return text;
}

}  // namespace

std::string describe(const Diagnostic& diagnostic) {
    if (diagnostic.file.empty()) {
        return diagnostic.message;
    }
    const std::string line = diagnostic.line > 0 ? fmt::format(":{}", diagnostic.line) : "";
    return fmt::format("{}{}: {}", display_path(diagnostic.file), line, diagnostic.message);
}

InputError::InputError(std::vector<Diagnostic> diagnostics)
    : std::runtime_error(describe_all(diagnostics)), diagnostics_(std::move(diagnostics)) {}

InputError::InputError(const std::filesystem::path& file, const std::string& message)
    : InputError(std::vector<Diagnostic>{{.file = file, .message = message}}) {}

InputError::InputError(const std::string& message) : InputError(std::filesystem::path(), message) {}

std::string errno_text(int error) {
    return std::generic_category().message(error);
}

void throw_errno(std::string_view action, std::string_view object) {
    const int error = errno;
    throw HostError(
        fmt::format("cannot {}{}{}: {}", action, object.empty() ? "" : " ", object, errno_text(error)));
}

void throw_if_shortage(int error, std::string_view action, std::string_view object) {
    if (error == EMFILE || error == ENFILE || error == ENOMEM) {
        errno = error;
        throw_errno(action, object);
    }
}

}  // namespace judge
