#pragma once

#include <filesystem>
#include <string>
#include <system_error>
#include <vector>

namespace judge {

namespace fs = std::filesystem;

/// Whether `path` is `folder` or lies beneath it, going by the names alone.
bool is_within(const fs::path& path, const fs::path& folder);

/// Whether two files cannot both have these names: they are equal, or one would be a folder of the other.
bool paths_clash(const fs::path& a, const fs::path& b);

/// Whether `name` is relative, and names something beneath the folder that it is read from.
bool stays_inside(const fs::path& name);

/// Absolute, with links resolved as far as the path exists.
fs::path real_path(const fs::path& path);

/// The path as the user would type it: relative when it lies beneath the current folder.
std::string display_path(const fs::path& path);

/// Throws if listing `folder` ended in `error`: InputError, or HostError for a shortage.
void require_listed(const fs::path& folder, std::error_code error);

/// A folder's entries in natural order, without hidden files and archive junk. Throws InputError.
std::vector<fs::path> visible_entries(const fs::path& folder);

/// Empty when there is none.
fs::path home_folder();

/// Our folder under an XDG base directory, such as ("XDG_CACHE_HOME", ".cache"). Empty when there is none.
fs::path xdg_folder(const char* variable, const fs::path& default_in_home);

/// The variable's value, or empty.
std::string environment_variable(const char* name);

}  // namespace judge
