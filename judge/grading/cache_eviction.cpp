#include "judge/grading/cache_eviction.hpp"

#include <algorithm>
#include <atomic>

#include "judge/base/errors.hpp"
#include "judge/base/folder_tree.hpp"

namespace judge {
namespace {

struct CachedItem {
    fs::file_time_type used;
    Bytes size;
    fs::path path;
};

/// Another judge may be removing them too, so whatever cannot be read counts as nothing.
Bytes size_on_disk(const fs::directory_entry& entry) {
    std::error_code error;
    const std::uintmax_t own = entry.file_size(error);
    Bytes size{error ? 0 : own};
    for (const fs::directory_entry& inner : error && !entry.is_symlink(error)
                                                ? fs::directory_iterator(entry, error)
                                                : fs::directory_iterator()) {
        size = size + size_on_disk(inner);
    }
    return size;
}

void evict(const fs::path& cache, Bytes limit) {
    std::vector<CachedItem> items;
    std::error_code error;
    for (const char* kind : {"programs", "kits"}) {
        for (const fs::directory_entry& entry : fs::directory_iterator(cache / kind, error)) {
            items.push_back(
                {.used = entry.last_write_time(error), .size = size_on_disk(entry), .path = entry});
        }
    }
    std::ranges::sort(items, std::greater(), &CachedItem::used);
    Bytes total;
    for (const CachedItem& item : items) {
        total = total + item.size;
        if (total > limit && !fs::remove(item.path, error)) {
            remove_tree(item.path);
        }
    }
}

}  // namespace

Bytes cache_size_limit() try {
    const std::string text = environment_variable("JUDGE_CACHE_SIZE");
    return text.empty() ? gigabytes(2) : parse_bytes(text);
} catch (const ValueError& error) {
    throw InputError(std::string("JUDGE_CACHE_SIZE: ") + error.what());
}

void evict_now_and_then(const fs::path& cache, Bytes added) {
    // It looks through the whole cache: the first time, and then whenever a twentieth more has come in.
    static std::atomic<std::uint64_t> unseen = UINT64_MAX / 2;
    const Bytes limit = cache_size_limit();
    unseen += added.count;
    if (unseen > limit.count / 20) {
        unseen = 0;
        evict(cache, limit);
    }
}

}  // namespace judge
