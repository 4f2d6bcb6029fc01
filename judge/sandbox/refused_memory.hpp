// A program that asks for more memory than the machine has is refused, and crashes without ever using any.
// That is its memory limit at work and no fault in its logic, so the two must be told apart.
#pragma once

#include "judge/base/descriptor.hpp"

namespace judge::sandbox {

/// No machine that can run a judge refuses less.
constexpr Bytes very_large_request = gigabytes(1);

/// Asks the kernel for that much memory, and gives it back.
bool kernel_refuses(Bytes size);

/// The size of an executable's static data, if the kernel refuses to load that much; else zero.
Bytes refused_static_data(const fs::path& executable);

}  // namespace judge::sandbox
