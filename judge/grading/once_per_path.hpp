#pragma once

#include <exception>
#include <map>
#include <mutex>
#include <optional>

#include "judge/base/errors.hpp"
#include "judge/base/paths.hpp"

namespace judge {

/// Makes the value for each path once, however many threads ask for it. A ProblemError is remembered too,
/// since it would only happen again. After any other exception the next caller tries again.
template <typename Value>
class OncePerPath {
public:
    const Value& get(const fs::path& path, const auto& make) {
        std::unique_lock map_lock(mutex_);
        Entry& entry = entries_[path];
        map_lock.unlock();

        const std::scoped_lock lock(entry.mutex);
        if (entry.failure) {
            std::rethrow_exception(entry.failure);
        }
        try {
            return entry.value ? *entry.value : entry.value.emplace(make());
        } catch (const ProblemError&) {
            entry.failure = std::current_exception();
            throw;
        }
    }

private:
    struct Entry {
        std::mutex mutex;
        std::optional<Value> value;
        std::exception_ptr failure;
    };

    std::mutex mutex_;
    std::map<fs::path, Entry> entries_;
};

}  // namespace judge
