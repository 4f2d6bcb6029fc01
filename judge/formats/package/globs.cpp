#include "judge/formats/package/globs.hpp"

#include <fnmatch.h>

#include <algorithm>

#include "judge/base/words.hpp"

namespace judge::package {

bool matches_glob(const std::string& glob, const std::string& name) {
    // The first to close is an innermost pair.
    const std::size_t close = glob.find('}');
    const std::size_t open = glob.rfind('{', close);
    if (close == std::string::npos || open == std::string::npos) {
        const std::string plain = replace_all(replace_all(glob, "?", "\\?"), "[", "\\[");
        return ::fnmatch(plain.substr(0, plain.find_last_not_of('/') + 1).c_str(), name.c_str(),
                         FNM_PATHNAME | FNM_LEADING_DIR) == 0;
    }
    return std::ranges::any_of(
        split(glob.substr(open + 1, close - open - 1) + ",", ','), [&](const std::string& choice) {
            return matches_glob(glob.substr(0, open).append(trim(choice)) + glob.substr(close + 1), name);
        });
}

}  // namespace judge::package
