#include "judge/sandbox/cell.hpp"

#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/sysinfo.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>

#include "judge/base/errors.hpp"
#include "judge/sandbox/call_policy.hpp"
#include "judge/sandbox/host_confinement.hpp"
#include "judge/sandbox/landlock.hpp"
#include "judge/sandbox/namespace_confinement.hpp"

namespace judge::sandbox {
namespace {

constexpr rlim_t most_descriptors = 256;

std::unique_ptr<Confinement> make_confinement(const Setup& setup, Stranger stranger) {
    if (setup.level == Isolation::namespaces) {
        return std::make_unique<NamespaceConfinement>(setup, stranger);
    }
    return std::make_unique<HostConfinement>(setup);
}

bool scopes_signals(const Setup& setup) {
    return setup.level == Isolation::namespaces ||
           (setup.level == Isolation::landlock && setup.landlock_abi >= landlock_abi_with_signals);
}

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

/// The supervisor enforces the real limits. These only bound the harm until it next looks.
void set_limits(const Limits& limits) {
    set_limit(RLIMIT_CORE, 0);
    set_limit(RLIMIT_NOFILE, most_descriptors);
    set_limit(RLIMIT_FSIZE, limits.folder.count);
    // The kernel may count all of the user's threads against this one, so it starts from the machine's total.
    struct sysinfo machine{};
    ::sysinfo(&machine);
    set_limit(RLIMIT_NPROC, machine.procs + rlim_t{8} * most_threads);
    // Programs that raise their own stack limit, as recursive Python often does, must not fail for it.
    set_limit(RLIMIT_STACK, stack_for(limits).count, RLIM_INFINITY);
    for (const int resource : {RLIMIT_AS, RLIMIT_DATA, RLIMIT_CPU}) {
        set_limit(resource, RLIM_INFINITY);
    }
}

}  // namespace

Cell::Cell(const Setup& setup)
    : stranger(choose_stranger()),
      confinement(make_confinement(setup, stranger)),
      filters_calls(setup.level != Isolation::limits || kernel_takes_filters()),
      filters_signals(filters_calls && !scopes_signals(setup)),
      one_process_filter(call_filter(Processes::one)),
      many_processes_filter(call_filter(Processes::many)) {}

void Cell::lock_in(const Command& command, const fs::path& folder) const {
    checked(::setpgid(0, 0), "make a process group");
    checked(::chdir(folder.c_str()), "enter the working folder");

    // Whether the host uses huge pages must not decide how much memory a program is seen to use.
    ::prctl(PR_SET_THP_DISABLE, 1, 0, 0, 0);
    confinement->confine();
    drop_privileges(stranger, command.view.readable);
    // A change of user clears this, so it comes after.
    checked(::prctl(PR_SET_PDEATHSIG, SIGKILL, 0, 0, 0), "tie a program to its supervisor");
    if (filters_signals) {
        checked(install(own_signals_filter(::getpid())), "install the signal filter");
    }
    set_limits(command.limits);
    if (filters_calls) {
        checked(install(command.processes == Processes::one ? one_process_filter : many_processes_filter),
                "install the system call filter");
    }
}

Bytes stack_for(const Limits& limits) {
    // A little over, so that endless recursion meets the memory limit before the end of its stack.
    return {std::min<std::uint64_t>((limits.memory + megabytes(8)).count, hard_limit(RLIMIT_STACK))};
}

}  // namespace judge::sandbox
