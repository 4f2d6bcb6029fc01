#pragma once

#include <string>

#include "judge/base/descriptor.hpp"
#include "judge/sandbox/sandbox_user.hpp"

namespace judge::sandbox {

/// Receives a program's stdout and stderr through pipes, which it can neither rewind nor overfill.
class Capture {
public:
    static constexpr std::size_t pipeful = kilobytes(64).count;

    Capture(const Descriptor& output_file, Bytes output_limit, SandboxUser user);

    /// The program's ends.
    [[nodiscard]] int output_pipe() const { return output_.writing.get(); }
    [[nodiscard]] int errors_pipe() const { return errors_.writing.get(); }

    /// Our ends. They never report a hang-up, since we keep the writing ends open too.
    [[nodiscard]] int output_source() const { return output_.reading.get(); }
    [[nodiscard]] int errors_source() const { return errors_.reading.get(); }

    /// Takes what is waiting, up to a pipeful from each, and returns how much that was.
    std::size_t drain();

    [[nodiscard]] bool over_limit() const { return written_ > limit_; }

    /// The start, where compilers put the first error, and the end, where tracebacks put the last.
    [[nodiscard]] std::string errors() const;

private:
    void keep_errors(std::string_view bytes);

    const Descriptor& file_;
    Bytes limit_;
    Bytes written_;
    Pipe output_;
    Pipe errors_;
    std::string errors_start_;
    std::string errors_end_;
    bool errors_clipped_ = false;
};

}  // namespace judge::sandbox
