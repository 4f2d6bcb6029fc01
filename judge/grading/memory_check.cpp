#include "judge/grading/memory_check.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "judge/base/words.hpp"
#include "judge/grading/exit_causes.hpp"
#include "judge/languages/crash_site.hpp"
#include "judge/submission/working_copy.hpp"

namespace judge {
namespace {

using namespace std::chrono_literals;

constexpr const char* valgrind_log = ".judge-memory";

/// The C++ library never frees the buffers that `sync_with_stdio(false)` makes.
constexpr const char* not_the_programs =
    "{\nunsynced-streams\nMemcheck:Leak\n...\nfun:_ZNSt8ios_base15sync_with_stdioEb\n}\n";

/// The first one, without process ids and addresses.
std::string first_error_of(const std::string& log) {
    std::string report;
    for (std::string line : split(log.substr(std::min(log.find("error-begins"), log.size())), '\n')) {
        line.erase(0, line.starts_with("==") ? line.find("== ") + 3 : 0);
        if (line == "error-ends") {
            break;
        }
        if (const std::size_t address = line.find(" 0x"); address < 8 && contains(line, ": ")) {
            line.erase(address, line.find(": ") + 1 - address);
        }
        if (line != "error-begins" && !contains(lowercase(line), "judge") && !contains(line, "__wrap_main")) {
            report += line.substr(0, line.find(" in loss record")) + "\n";
        }
    }
    return std::string(trim(report));
}

}  // namespace

std::vector<std::string> flags_for_memory_check() {
    return {"-O0", "-gdwarf-4", "-w"};
}

std::optional<MemoryError> find_memory_error(sandbox::Sandbox& sandbox, Invocation invocation,
                                             const Program& program, bool frees_all) {
    const TemporaryFolder settings = sandbox.make_folder();
    write_program_files({{.name = "suppressions", .contents = not_the_programs}}, settings.path());
    const std::string leaks = frees_all ? "all" : "definite,indirect";
    const fs::path tool = find_tool("valgrind");
    sandbox::Command& command = invocation.command;
    command.arguments.insert(
        command.arguments.begin(),
        {tool, "--command-line-only=yes", "--vgdb=no", "--leak-check=full", "--show-leak-kinds=" + leaks,
         "--errors-for-leak-kinds=" + leaks, "--undef-value-errors=no", "--child-silent-after-fork=yes",
         "--error-markers=error-begins,error-ends", "--num-callers=8",
         fmt::format("--main-stacksize={}", std::min(command.limits.memory, gigabytes(1)).count),
         fmt::format("--log-file={}", valgrind_log),
         "--suppressions=" + (settings.path() / "suppressions").native()});
    command.view.readable.insert(
        command.view.readable.end(),
        {settings.path(), real_path(tool).parent_path().parent_path() / "libexec", tool.parent_path()});
    command.collect = {valgrind_log};
    command.processes = sandbox::Processes::many;  // Debian starts it from a script.
    command.limits.cpu = std::min<Duration>(50 * command.limits.cpu + 10s, 300s);
    command.limits.wall = 2 * command.limits.cpu;
    command.limits.memory = {(4 * command.limits.memory.count) + megabytes(512).count};

    const sandbox::Run run = sandbox.run(command, invocation.input);
    const std::string log = run.files.contains(valgrind_log) ? run.files.at(valgrind_log).read_all() : "";
    if (const std::string report = first_error_of(log); !report.empty()) {
        return MemoryError{.site = read_memory_report(report, program),
                           .report = program.in_own_names(report)};
    }
    if (run.ending != sandbox::Ending::exited || !contains(log, "ERROR SUMMARY: 0 errors")) {
        throw HostError(fmt::format("the memory check did not finish: Valgrind {}\n{}",
                                    describe_ending(run, command.limits), trim(run.errors)));
    }
    return std::nullopt;
}

}  // namespace judge
