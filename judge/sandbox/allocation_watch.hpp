// A program that asks for more memory than the machine has is refused, and crashes without ever using any.
// That is its memory limit at work and no fault in its logic, so the two must be told apart.
#pragma once

#include "judge/base/descriptor.hpp"

namespace judge::sandbox {

/// Has the kernel hold up each very large request for memory, by this process's descendants, until we have
/// seen it. Where the kernel cannot, nothing is seen.
class AllocationWatch {
public:
    AllocationWatch();

    /// Can be read while a request waits. Negative if there is no watch.
    [[nodiscard]] int descriptor() const { return listener_.get(); }

    /// Lets the waiting request go on. Returns its size if the kernel is going to refuse it, else zero.
    [[nodiscard]] Bytes pass_request() const;

private:
    Descriptor listener_;
};

/// The size of an executable's static data, if the kernel refuses to load that much; else zero.
Bytes refused_static_data(const fs::path& executable);

}  // namespace judge::sandbox
