#include "judge/base/paths.hpp"

#include <algorithm>
#include <cstdlib>

#include "judge/base/errors.hpp"
#include "judge/base/words.hpp"

namespace judge {

bool is_within(const fs::path& path, const fs::path& folder) {
    return !folder.empty() && std::ranges::mismatch(folder, path).in1 == folder.end();
}

bool paths_clash(const fs::path& a, const fs::path& b) {
    return is_within(a, b) || is_within(b, a);
}

bool stays_inside(const fs::path& name) {
    return name.is_relative() && name.has_filename() && name.native().find('\0') == std::string::npos &&
           std::ranges::none_of(name, [](const fs::path& part) { return part == "." || part == ".."; });
}

fs::path real_path(const fs::path& path) {
    std::error_code error;
    const fs::path absolute = fs::absolute(path, error);
    const fs::path resolved = fs::weakly_canonical(absolute, error);
    const fs::path result = error ? absolute.lexically_normal() : resolved;
    return result.has_filename() ? result : result.parent_path();
}

std::string display_path(const fs::path& path) {
    std::error_code error;
    const fs::path here = fs::current_path(error);
    return is_within(path, here) && here != "/" ? path.lexically_relative(here) : path;
}

void require_listed(const fs::path& folder, std::error_code error) {
    if (error) {
        throw_if_shortage(error.value(), "list", folder.native());
        throw InputError(folder, "cannot read this folder: " + error.message());
    }
}

std::vector<fs::path> visible_entries(const fs::path& folder) {
    std::vector<fs::path> entries;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
        const std::string name = entry->path().filename();
        if (!name.starts_with('.') && !name.ends_with('~') && name != "__MACOSX" && name != "__pycache__") {
            entries.push_back(entry->path());
        }
    }
    require_listed(folder, error);
    std::ranges::sort(entries, [](const fs::path& left, const fs::path& right) {
        return naturally_before(left.native(), right.native());
    });
    return entries;
}

fs::path home_folder() {
    const fs::path home = environment_variable("HOME");
    return home.is_absolute() ? real_path(home) : fs::path();
}

fs::path xdg_folder(const char* variable, const fs::path& default_in_home) {
    if (const fs::path base = environment_variable(variable); base.is_absolute()) {
        return base / "judge";
    }
    const fs::path home = home_folder();
    return home.empty() ? home : home / default_in_home / "judge";
}

std::string environment_variable(const char* name) {
    const char* value = std::getenv(name);
    return value == nullptr ? "" : value;
}

}  // namespace judge
