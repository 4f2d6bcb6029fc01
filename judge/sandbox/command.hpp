// What the sandbox is asked to run, and what it reports back.
#pragma once

#include <cstdint>
#include <map>
#include <set>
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
};

struct Limits {
    Duration cpu = std::chrono::seconds(1);   ///< Summed over all threads and processes.
    Duration wall = std::chrono::seconds(3);  ///< Time spent waiting for a processor is not counted.
    Bytes memory = megabytes(256);            ///< Resident.
    Bytes output = megabytes(8);              ///< On stdout. What goes to stderr is clipped, never refused.
    Bytes folder = megabytes(64);             ///< All files in the working folder together.
    std::size_t processes = SIZE_MAX;         ///< At any one time, if it may start any.
};

constexpr int most_threads = 512;
constexpr int most_files_in_folder = 2048;

/// However busy the machine, a run ends after this many times its wall limit.
constexpr int longest_stretch = 10;

enum class Processes : std::uint8_t { one, many, last = many };

/// How a runtime that is started once serves many runs: see warm_runtime.hpp.
enum class Reuse : std::uint8_t { none, forks, in_place, last = in_place };

/// At the start of an argument, this stands for the working folder's absolute path, ending in a slash.
constexpr std::string_view working_folder = "\x01working-folder/";

struct Command {
    std::vector<std::string> arguments;    ///< The first is the program's absolute path.
    std::vector<std::string> environment;  ///< NAME=value. HOME, USER, TMPDIR, TZ and the locale are set.
    View view;
    Limits limits;
    Processes processes = Processes::one;
    Reuse reuse = Reuse::none;
    fs::path copy_in;                 ///< If given, the working folder starts as a copy of this one.
    fs::path copy_out;                ///< If given, the working folder is copied here after a successful run.
    bool any_status_will_do = false;  ///< For `copy_out`, it is enough that the program exited.
    std::set<std::string> collect;    ///< Files to bring back from the working folder, however the run ends.
};

/// Where several fit, the first of these is reported.
enum class Ending : std::uint8_t {
    output_limit,
    memory_limit,
    memory_refused,  ///< It failed after one request for more than its limit was refused.
    cpu_limit,
    wall_limit,
    starved,  ///< The machine was too busy to give it its time; this says nothing about the program.
    thread_limit,
    folder_limit,
    signalled,
    exited,
    last = exited,
};

/// What a program tried to do, and was not allowed to.
enum class Refusal : std::uint8_t {
    processes,
    network,
    shared_memory,
    much_shared_memory,  ///< All that it has mapped counts, even what it has given back.
    outside_folder,      ///< To make or change a file there.
    locks,
    other,
    last = other,
};

struct Report {
    Ending ending = Ending::exited;
    int status = 0;  ///< The exit status or the signal's number.
    Duration cpu{};
    Duration wall{};
    Bytes memory;        ///< Peak.
    std::string errors;  ///< The start and the end of stderr.
    std::set<Refusal> refusals;
    std::string folder;  ///< The working folder, as the program knew it.
    /// The sizes of the collected files. In this order they follow the output, in its file. Each is cut off
    /// one byte past the output limit.
    std::map<std::string, Bytes> collected;
    bool started_warm = false;  ///< In a WarmRuntime.

    [[nodiscard]] bool succeeded() const { return ending == Ending::exited && status == 0; }
};

}  // namespace judge::sandbox
