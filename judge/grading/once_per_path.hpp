#pragma once

#include <map>
#include <mutex>
#include <optional>

#include "judge/base/paths.hpp"

namespace judge {

/// Makes the value for each path once, however many threads ask for it. After an exception the next caller
/// tries again, so that one unlucky run does not fail a whole class.
template <typename Value>
class OncePerPath {
public:
    const Value& get(const fs::path& path, const auto& make) {
        std::unique_lock map_lock(mutex_);
        Entry& entry = entries_[path];
        map_lock.unlock();

        const std::scoped_lock lock(entry.mutex);
        return entry.value ? *entry.value : entry.value.emplace(make());
    }

private:
    struct Entry {
        std::mutex mutex;
        std::optional<Value> value;
    };

    std::mutex mutex_;
    std::map<fs::path, Entry> entries_;
};

}  // namespace judge
