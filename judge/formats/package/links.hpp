// Which of a package's links are followed. Packages come from strangers, and a link can name any file.
#pragma once

#include "judge/model/problem.hpp"

namespace judge::package {

/// A link is followed if it stays in the package, or in its contest or repository. Any other is listed in
/// `ignored_links`, or refused with InputError if judging or verifying would read it.
void inspect_links(Problem& problem);

/// A program may take a header from a folder above its own. Only with such a name has a link there been
/// checked.
bool is_header_name(const fs::path& name);

}  // namespace judge::package
