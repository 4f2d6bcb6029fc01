#include "judge/sandbox/capture.hpp"

#include <unistd.h>

#include <array>
#include <cerrno>

#include "judge/base/errors.hpp"

namespace judge::sandbox {
namespace {

constexpr std::size_t kept_of_errors = kilobytes(16).count;

Pipe make_capturing_pipe(SandboxUser user) {
    Pipe pipe = make_pipe();
    checked(::fcntl(pipe.reading.get(), F_SETFL, O_NONBLOCK), "set up a pipe");
    if (user) {
        // Else opening /dev/stdout fails.
        checked(::fchown(pipe.writing.get(), *user, *user), "hand over a pipe");
    }
    return pipe;
}

std::string_view take(const Pipe& pipe, std::span<char> buffer) {
    const ssize_t count = ::read(pipe.reading.get(), buffer.data(), buffer.size());
    if (count < 0 && errno == EAGAIN) {
        return {};
    }
    return {buffer.data(), static_cast<std::size_t>(checked(count, "read a program's output"))};
}

}  // namespace

Capture::Capture(const Descriptor& output_file, Bytes output_limit, SandboxUser user)
    : file_(output_file),
      limit_(output_limit),
      output_(make_capturing_pipe(user)),
      errors_(make_capturing_pipe(user)) {}

std::size_t Capture::drain() {
    std::array<char, pipeful> buffer;
    const std::string_view output = take(output_, buffer);
    if (!over_limit()) {
        file_.write(output.substr(0, limit_.count - written_.count));
    }
    written_.count += output.size();

    const std::string_view errors = take(errors_, buffer);
    keep_errors(errors);
    return output.size() + errors.size();
}

void Capture::keep_errors(std::string_view bytes) {
    const std::string_view start = bytes.substr(0, kept_of_errors - errors_start_.size());
    errors_start_ += start;
    errors_end_ += bytes.substr(start.size());
    if (errors_end_.size() > kept_of_errors) {
        errors_end_.erase(0, errors_end_.size() - kept_of_errors);
        errors_clipped_ = true;
    }
}

std::string Capture::errors() const {
    return errors_start_ + (errors_clipped_ ? "\n[...]\n" : "") + errors_end_;
}

}  // namespace judge::sandbox
