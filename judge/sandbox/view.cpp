#include "judge/sandbox/view.hpp"

#include <algorithm>
#include <array>
#include <set>

namespace judge::sandbox {
namespace {

constexpr std::array system_paths = {
    "/usr",      "/bin",        "/lib",         "/lib32",           "/lib64",
    "/dev/null", "/dev/random", "/dev/urandom", "/etc/ld.so.cache", "/etc/alternatives",
};

/// Hiding one of these, because a stray file was judged from there, would break every toolchain.
bool is_system_folder(const fs::path& path) {
    const fs::path parent = path.parent_path();
    const fs::path name = path.filename();
    return (parent == "/" || parent == "/usr" || parent == "/usr/local") &&
           (name == "bin" || name == "include" || name == "local" || name == "share" ||
            name.native().starts_with("lib"));
}

/// Whether the deepest rule above `path` lets it be read.
bool is_exposed(const fs::path& path, const View& view) {
    const auto deepest = [&](const std::vector<fs::path>& rules) {
        std::size_t length = 0;
        for (const fs::path& rule : rules) {
            length = is_within(path, rule) ? std::max(length, rule.native().size()) : length;
        }
        return length;
    };
    return deepest(view.readable) > deepest(view.hidden);
}

}  // namespace

View complete(const View& view) {
    std::set<fs::path> readable(system_paths.begin(), system_paths.end());
    readable.insert(view.readable.begin(), view.readable.end());
    std::set<fs::path> all = readable;
    for (const fs::path& path : view.hidden) {
        if (const fs::path real = real_path(path); !is_system_folder(real)) {
            all.insert(real);
        }
    }

    View result;
    for (const fs::path& path : all) {
        std::error_code missing;
        const bool wanted = readable.contains(path);
        if (wanted != is_exposed(path, result) && fs::exists(path, missing)) {
            (wanted ? result.readable : result.hidden).push_back(path);
        }
    }
    return result;
}

}  // namespace judge::sandbox
