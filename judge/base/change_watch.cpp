#include "judge/base/change_watch.hpp"

#include <fmt/format.h>
#include <sys/stat.h>

#include "judge/base/interrupt.hpp"
#include "judge/base/words.hpp"

namespace judge {
namespace {

constexpr Duration between_looks = std::chrono::milliseconds(100);

std::string state_of_file(const fs::path& path) {
    struct stat status{};
    if (::stat(path.c_str(), &status) != 0 || S_ISDIR(status.st_mode)) {
        return "";
    }
    return fmt::format("{} {} {} {}.{}\n", path.native(), status.st_ino, status.st_size,
                       status.st_mtim.tv_sec, status.st_mtim.tv_nsec);
}

/// Without hidden files, where editors and Git are always busy, and without the kinds that our own output
/// goes to.
std::string state_of(const fs::path& path) {
    std::string state = state_of_file(path);
    std::error_code error;
    for (fs::recursive_directory_iterator entry(path, error), end; !error && entry != end;
         entry.increment(error)) {
        if (entry->path().filename().native().starts_with('.')) {
            entry.disable_recursion_pending();
        } else if (!is_one_of(entry->path().extension().native(), ".log .json .xml .txt")) {
            state += state_of_file(entry->path());
        }
    }
    return state;
}

}  // namespace

ChangeWatch::ChangeWatch(fs::path path) : path_(std::move(path)), state_(state_of(path_)) {}

void ChangeWatch::wait() {
    for (std::string previous = state_;;) {
        wait_until_readable(-1, between_looks);
        std::string now = state_of(path_);
        if (now != state_ && now == previous) {
            state_ = std::move(now);
            return;
        }
        previous = std::move(now);
    }
}

}  // namespace judge
