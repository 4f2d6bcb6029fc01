#pragma once

#include "judge/base/temporary_folder.hpp"

namespace judge {

/// Unpacks a zip's regular files into a new scratch folder. Throws InputError.
TemporaryFolder unpack_problem(const fs::path& zip);

}  // namespace judge
