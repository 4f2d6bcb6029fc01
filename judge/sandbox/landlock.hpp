#pragma once

#include <vector>

#include "judge/sandbox/command.hpp"

namespace judge::sandbox {

/// The first version that keeps a program from signalling processes outside its sandbox.
constexpr int landlock_abi_with_signals = 6;

/// The version of Landlock that this kernel offers, or 0. JUDGE_LANDLOCK_ABI can lower it, so that the paths
/// for older kernels can be tried on a new one.
int landlock_abi();

/// Landlock can only allow, so a readable folder with something hidden in it is replaced by its other
/// entries.
std::vector<fs::path> paths_to_allow(const View& completed);

/// From now on this process can read only `readable` and its own part of /proc, and write only in `folder`.
void restrict_files(int abi, const std::vector<fs::path>& readable, const fs::path& folder);

}  // namespace judge::sandbox
