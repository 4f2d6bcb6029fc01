#include "judge/grading/program_cache.hpp"

#include <vector>

#include "judge/base/checksum.hpp"
#include "judge/base/descriptor.hpp"
#include "judge/base/files.hpp"
#include "judge/base/serial.hpp"
#include "judge/grading/cache_eviction.hpp"
#include "judge/submission/working_copy.hpp"

namespace judge {
namespace {

// An entry is held in memory whole, so a giant program is compiled each time instead.
constexpr Bytes largest_entry = megabytes(32);

fs::path entry_path(const fs::path& cache, const std::string& key) {
    return cache / "programs" / key;
}

}  // namespace

bool ProgramCache::restore(const std::string& key, const fs::path& program) const {
    std::error_code error;
    if (!is_enabled() || fs::file_size(entry_path(folder_, key), error) > 2 * largest_entry.count) {
        return false;
    }
    const std::string entry = try_read_file(entry_path(folder_, key)).value_or("");
    const std::optional<std::string_view> body = without_checksum(key, entry);
    if (!body) {
        return false;
    }
    std::vector<ProgramFile> files;
    for (auto& [name, contents] : deserialise<std::vector<std::pair<std::string, std::string>>>(*body)) {
        files.push_back({.name = std::move(name), .contents = std::move(contents)});
    }
    write_program_files(files, program);
    fs::last_write_time(entry_path(folder_, key), fs::file_time_type::clock::now(), error);
    return true;
}

bool ProgramCache::store(const std::string& key, const fs::path& program) const try {
    if (!is_enabled()) {
        return false;
    }
    std::vector<ProgramFile> files;
    Bytes size;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(program)) {
        if (entry.is_regular_file()) {
            size.count += entry.file_size();
            if (size > largest_entry) {
                return true;
            }
            files.push_back(
                {.name = entry.path().lexically_relative(program), .contents = open_file(entry).read_all()});
        }
    }
    make_private_folder(folder_);
    write_file_atomically(entry_path(folder_, key), with_checksum(key, names_and_contents(files)));
    evict_now_and_then(folder_, size);
    return true;
} catch (const std::runtime_error&) {
    return false;
}

void make_private_folder(const fs::path& cache) {
    if (fs::create_directories(cache)) {
        fs::permissions(cache, fs::perms::owner_all);
    }
}

fs::path cache_folder() {
    return xdg_folder("XDG_CACHE_HOME", ".cache");
}

}  // namespace judge
