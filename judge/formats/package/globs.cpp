#include "judge/formats/package/globs.hpp"

#include <fnmatch.h>

#include <algorithm>

#include "judge/base/errors.hpp"
#include "judge/base/units.hpp"
#include "judge/base/words.hpp"

namespace judge::package {

std::vector<std::string> without_braces(const std::string& glob) {
    constexpr Bytes most_written = kilobytes(256);
    std::vector<std::string> plain;
    Bytes written;
    for (std::vector<std::string> waiting = {glob}; !waiting.empty();) {
        const std::string next = std::move(waiting.back());
        waiting.pop_back();
        // The first to close is an innermost pair.
        const std::size_t close = next.find('}');
        const std::size_t open = next.rfind('{', close);
        if (close == std::string::npos || open == std::string::npos) {
            plain.push_back(next);
            continue;
        }
        for (const std::string& choice : split(next.substr(open + 1, close - open - 1) + ",", ',')) {
            waiting.push_back(next.substr(0, open).append(trim(choice)) + next.substr(close + 1));
            written.count += next.size();
            if (written > most_written) {
                throw ValueError("the braces expand to too many choices; use '*', or several patterns");
            }
        }
    }
    return plain;
}

bool matches_glob(const std::string& glob, const std::string& name) {
    return std::ranges::any_of(without_braces(glob), [&](const std::string& choice) {
        const std::string plain = replace_all(replace_all(choice, "?", "\\?"), "[", "\\[");
        return ::fnmatch(plain.substr(0, plain.find_last_not_of('/') + 1).c_str(), name.c_str(),
                         FNM_PATHNAME | FNM_LEADING_DIR) == 0;
    });
}

}  // namespace judge::package
