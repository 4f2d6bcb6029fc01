#include "tests/support/processes.hpp"

#include <fmt/format.h>

#include <thread>

#include "judge/base/files.hpp"
#include "judge/base/words.hpp"

namespace judge::test {

std::vector<pid_t> children_of(pid_t parent) {
    std::vector<pid_t> children;
    std::error_code gone;
    for (fs::directory_iterator thread(fmt::format("/proc/{}/task", parent), gone), end;
         !gone && thread != end; thread.increment(gone)) {
        for (const std::string& child :
             split_words(try_read_file(thread->path() / "children").value_or(""))) {
            children.push_back(std::stoi(child));
        }
    }
    return children;
}

std::vector<pid_t> descendants_named(pid_t ancestor, const std::string& name) {
    std::vector<pid_t> found;
    for (const pid_t child : children_of(ancestor)) {
        if (try_read_file(fmt::format("/proc/{}/comm", child)) == name + "\n") {
            found.push_back(child);
        }
        const std::vector<pid_t> deeper = descendants_named(child, name);
        found.insert(found.end(), deeper.begin(), deeper.end());
    }
    return found;
}

bool eventually(const std::function<bool()>& holds) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(30);
    while (!holds()) {
        if (std::chrono::steady_clock::now() > deadline) {
            return false;
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
    return true;
}

}  // namespace judge::test
