#include "judge/grading/exit_causes.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "judge/base/signals.hpp"

namespace judge {
namespace {

using sandbox::Ending;

/// A runtime with a heap of fixed size gives up before the sandbox sees anything amiss.
bool says_out_of_memory(const sandbox::Report& report, const Language& language) {
    return std::ranges::any_of(language.out_of_memory, [&](const std::string& words) {
        return report.errors.find(words) != std::string::npos;
    });
}

}  // namespace

std::optional<Cause> cause_of_failure(const sandbox::Report& report, const Language& language) {
    switch (report.ending) {
        case Ending::output_limit: return Cause::output_limit;
        case Ending::memory_limit: return Cause::memory_limit;
        case Ending::memory_refused: return Cause::memory_exhausted;
        case Ending::cpu_limit: return Cause::cpu_limit;
        case Ending::wall_limit: return Cause::wall_limit;
        case Ending::starved: return Cause::our_fault;
        case Ending::thread_limit: return Cause::thread_limit;
        case Ending::folder_limit: return Cause::folder_limit;
        case Ending::signalled:
        case Ending::exited: break;
    }
    if (report.succeeded()) {
        return std::nullopt;
    }
    if (says_out_of_memory(report, language)) {
        return Cause::memory_exhausted;
    }
    return report.ending == Ending::signalled ? Cause::signal : Cause::exit_status;
}

std::string describe_ending(const sandbox::Report& report, const sandbox::Limits& limits) {
    switch (report.ending) {
        case Ending::output_limit: return "printed more than " + format_bytes(limits.output);
        case Ending::memory_limit:
        case Ending::memory_refused:
            return fmt::format("needed more than {} of memory", format_bytes(limits.memory));
        case Ending::cpu_limit: return "ran for more than " + format_duration(limits.cpu);
        case Ending::wall_limit: return "had not ended after " + format_duration(limits.wall);
        case Ending::starved:
            return "got too little processor time, as the machine is overloaded; try again later";
        case Ending::thread_limit:
            return fmt::format("started more than {} threads or processes",
                               std::min<std::size_t>(sandbox::most_threads, limits.processes));
        case Ending::folder_limit:
            return fmt::format("wrote more than {} of files", format_bytes(limits.folder));
        case Ending::signalled: return "was ended by " + signal_name(report.status);
        case Ending::exited: break;
    }
    return fmt::format("exited with status {}", report.status);
}

}  // namespace judge
