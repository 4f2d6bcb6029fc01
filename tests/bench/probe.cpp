// What scripts/bench cannot time from outside.
//
//     probe spawn COUNT INPUT PROGRAM...    starts it COUNT times, as cheaply as anyone can
//     probe compare CHECKER ANSWER OUTPUT   exits with 0 if the output is right
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>

#include "judge/checkers/compare.hpp"

namespace judge {
namespace {

int spawn(int count, const char* input, char** command) {
    posix_spawn_file_actions_t streams;
    ::posix_spawn_file_actions_init(&streams);
    ::posix_spawn_file_actions_addopen(&streams, STDIN_FILENO, input, O_RDONLY, 0);
    ::posix_spawn_file_actions_addopen(&streams, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    int status = 0;
    for (pid_t child = 0; count > 0 && status == 0; --count) {
        if (::posix_spawnp(&child, command[0], &streams, nullptr, command, environ) != 0 ||
            ::waitpid(child, &status, 0) < 0) {
            return 1;
        }
    }
    return status == 0 ? 0 : 1;
}

int compare_files(std::string_view checker, const char* answer, const char* output) {
    const auto kind = std::ranges::find(Comparison::names, checker) - Comparison::names.begin();
    return compare({.kind = static_cast<Comparison::Kind>(kind), .tolerance = 1e-6}, open_file(answer),
                   open_file(output))
               ? 1
               : 0;
}

}  // namespace
}  // namespace judge

int main(int count, char** words) try {
    if (count < 5) {
        return 2;
    }
    return std::string_view(words[1]) == "spawn" ? judge::spawn(std::stoi(words[2]), words[3], words + 4)
                                                 : judge::compare_files(words[2], words[3], words[4]);
} catch (const std::exception&) {
    return 2;
}
