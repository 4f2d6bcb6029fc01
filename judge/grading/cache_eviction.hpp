#pragma once

#include "judge/base/paths.hpp"
#include "judge/base/units.hpp"

namespace judge {

/// 2 GB, or what JUDGE_CACHE_SIZE says. Throws InputError.
Bytes cache_size_limit();

/// To be called after adding `added` to the cache. If it is over its limit, what was used longest ago is
/// removed.
void evict_now_and_then(const fs::path& cache, Bytes added);

}  // namespace judge
