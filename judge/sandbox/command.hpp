// What the sandbox is asked to run, and what it reports back.
#pragma once

#include <cstdint>
#include <string>
#include <tuple>
#include <vector>

#include "judge/base/paths.hpp"
#include "judge/base/units.hpp"

namespace judge::sandbox {

/// The files that a program may read, besides the system's own. It finds each at its real path.
struct View {
    std::vector<fs::path> readable;
    std::vector<fs::path> hidden;  ///< Kept out of sight even where they lie beneath something readable.

    friend bool operator==(const View&, const View&) = default;
    static auto fields(auto& self) { return std::tie(self.readable, self.hidden); }
};

struct Limits {
    Duration cpu = std::chrono::seconds(1);   ///< Summed over all threads and processes.
    Duration wall = std::chrono::seconds(3);  ///< Time spent waiting for a processor is not counted.
    Bytes memory = megabytes(256);            ///< Resident.
    Bytes output = megabytes(8);              ///< On stdout. What goes to stderr is clipped, never refused.
    Bytes folder = megabytes(64);             ///< All files in the working folder together.

    static auto fields(auto& self) {
        return std::tie(self.cpu, self.wall, self.memory, self.output, self.folder);
    }
};

constexpr int most_threads = 512;
constexpr int most_files_in_folder = 2048;

/// However busy the machine, a run ends after this many times its wall limit.
constexpr int longest_stretch = 10;

enum class Processes : std::uint8_t { one, many };
constexpr Processes last_of(Processes /*any*/) {
    return Processes::many;
}

/// At the start of an argument, this stands for the working folder's absolute path, ending in a slash.
constexpr std::string_view working_folder = "\x01working-folder/";

struct Command {
    std::vector<std::string> arguments;    ///< The first is the program's absolute path.
    std::vector<std::string> environment;  ///< NAME=value. HOME, TMPDIR, TZ and the locale are set for you.
    View view;
    Limits limits;
    Processes processes = Processes::one;
    fs::path copy_in;                 ///< If given, the working folder starts as a copy of this one.
    fs::path copy_out;                ///< If given, the working folder is copied here after a successful run.
    bool any_status_will_do = false;  ///< For `copy_out`, it is enough that the program exited.

    static auto fields(auto& self) {
        return std::tie(self.arguments, self.environment, self.view, self.limits, self.processes,
                        self.copy_in, self.copy_out, self.any_status_will_do);
    }
};

/// Where several fit, the first of these is reported.
enum class Ending : std::uint8_t {
    output_limit,
    memory_limit,
    memory_refused,  ///< It failed after asking in vain for more than its limit at once.
    cpu_limit,
    wall_limit,
    starved,  ///< The machine was too busy to give it its time; this says nothing about the program.
    thread_limit,
    folder_limit,
    signalled,
    exited,
};
constexpr Ending last_of(Ending /*any*/) {
    return Ending::exited;
}

struct Report {
    Ending ending = Ending::exited;
    int status = 0;  ///< The exit status or the signal's number.
    Duration cpu{};
    Duration wall{};
    Bytes memory;        ///< Peak.
    std::string errors;  ///< The start and the end of stderr.

    [[nodiscard]] bool succeeded() const { return ending == Ending::exited && status == 0; }

    static auto fields(auto& self) {
        return std::tie(self.ending, self.status, self.cpu, self.wall, self.memory, self.errors);
    }
};

}  // namespace judge::sandbox
