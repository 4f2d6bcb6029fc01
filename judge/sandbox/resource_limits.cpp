#include "judge/sandbox/resource_limits.hpp"

#include <fmt/format.h>
#include <sys/resource.h>
#include <sys/sysinfo.h>

#include <algorithm>

#include "judge/base/errors.hpp"

namespace judge::sandbox {
namespace {

constexpr rlim_t most_open_files = 256;

rlim_t hard_limit(int resource) {
    rlimit limit{};
    checked(::getrlimit(resource, &limit), "read a resource limit");
    return limit.rlim_max;
}

void set_limit(int resource, rlim_t soft, rlim_t hard) {
    const rlim_t ceiling = std::min(hard, hard_limit(resource));
    const rlimit limit{.rlim_cur = std::min(soft, ceiling), .rlim_max = ceiling};
    checked(::setrlimit(resource, &limit), "set a resource limit");
}

void set_limit(int resource, rlim_t value) {
    set_limit(resource, value, value);
}

/// A little over the memory limit, so that endless recursion meets that before the end of its stack.
/// Each thread reserves as much, and the kernel refuses a reserve that is larger than the machine.
Bytes stack_for(const Limits& limits, const struct sysinfo& machine) {
    return std::min(limits.memory + megabytes(8), Bytes{machine.totalram * machine.mem_unit / 2});
}

void refuse_if(bool too_low, std::string_view what, char flag) {
    if (too_low) {
        throw HostError(
            fmt::format("the program crashed, but this account's hard limit on {} is lower than the "
                        "problem allows; raise it (ulimit -H{})",
                        what, flag));
    }
}

}  // namespace

void set_resource_limits(const Limits& limits) {
    set_limit(RLIMIT_CORE, 0);
    set_limit(RLIMIT_NOFILE, most_open_files);
    set_limit(RLIMIT_FSIZE, limits.folder.count);
    // The kernel may count all of the user's threads against this one, so it starts from the machine's total.
    struct sysinfo machine{};
    ::sysinfo(&machine);
    set_limit(RLIMIT_NPROC, machine.procs + rlim_t{8} * most_threads);
    // Programs that raise their own stack limit, as recursive Python often does, must not fail for it.
    set_limit(RLIMIT_STACK, stack_for(limits, machine).count, RLIM_INFINITY);
    for (const int resource : {RLIMIT_AS, RLIMIT_DATA, RLIMIT_CPU}) {
        set_limit(resource, RLIM_INFINITY);
    }
}

void rule_out_hard_limits(const Limits& limits, const Report& crash) {
    const Bytes stack{hard_limit(RLIMIT_STACK)};
    refuse_if(stack < limits.memory && crash.memory >= stack && crash.ending == Ending::signalled,
              "the stack", 's');
    // A vector that doubles holds addresses for three times what it uses.
    refuse_if(hard_limit(RLIMIT_AS) < 3 * limits.memory.count, "virtual memory", 'v');
    refuse_if(hard_limit(RLIMIT_DATA) < 3 * limits.memory.count, "data", 'd');
    const auto seconds = static_cast<double>(hard_limit(RLIMIT_CPU));
    refuse_if(seconds <= to_seconds(limits.cpu) && to_seconds(crash.cpu) > seconds / 2, "CPU time", 't');
}

}  // namespace judge::sandbox
