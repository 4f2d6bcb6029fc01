#include "judge/sandbox/runner_context.hpp"

#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <unistd.h>

#include <csignal>

#include "judge/base/errors.hpp"
#include "judge/base/temporary_folder.hpp"
#include "judge/sandbox/host_confinement.hpp"
#include "judge/sandbox/landlock.hpp"
#include "judge/sandbox/namespace_confinement.hpp"
#include "judge/sandbox/resource_limits.hpp"

namespace judge::sandbox {
namespace {

std::unique_ptr<Confinement> make_confinement(const Setup& setup, SandboxUser user) {
    if (setup.level == Isolation::namespaces) {
        return std::make_unique<NamespaceConfinement>(setup, user);
    }
    return std::make_unique<HostConfinement>(setup);
}

bool scopes_signals(const Setup& setup) {
    return setup.level == Isolation::namespaces ||
           (setup.level == Isolation::landlock && setup.landlock_abi >= landlock_abi_with_signals);
}

std::optional<Brokering> brokering_for(const Setup& setup) {
    if (!kernel_holds_up_calls()) {
        return std::nullopt;
    }
    // At the other levels, /tmp can be written.
    return Brokering{.key = random_number(), .makes_nameless_files = setup.level == Isolation::landlock};
}

}  // namespace

RunnerContext::RunnerContext(const Setup& setup)
    : user(choose_sandbox_user()),
      confinement(make_confinement(setup, user)),
      filters_calls(setup.level != Isolation::limits || kernel_takes_filters()),
      filters_signals(filters_calls && !scopes_signals(setup)),
      brokering(brokering_for(setup)) {}

void RunnerContext::prepare_for(const Command& command) {
    if (const std::pair kind(command.processes, command.reuse); !filters.contains(kind)) {
        std::optional<Brokering> broker = brokering;
        if (broker) {
            // A forked program shares its pid namespace and its Landlock domain with the runtime.
            broker->checks_signals = command.reuse == Reuse::forks;
        }
        filters[kind] = seccomp_policy(command.processes, broker);
    }
}

void RunnerContext::lock_in(const Command& command, const fs::path& folder, const Channel& supervisor) const {
    checked(::setpgid(0, 0), "make a process group");
    checked(::chdir(folder.c_str()), "enter the working folder");

    // Whether the host uses huge pages must not decide how much memory a program is seen to use.
    ::prctl(PR_SET_THP_DISABLE, 1, 0, 0, 0);
    confinement->confine();
    drop_privileges(user, command.view.readable);
    // A change of user clears this, so it comes after.
    checked(::prctl(PR_SET_PDEATHSIG, SIGKILL, 0, 0, 0), "tie a program to its supervisor");
    if (filters_signals && command.reuse != Reuse::forks) {
        checked(install(own_signals_filter(::getpid())), "install the signal filter");
    }
    set_resource_limits(command.limits);
    const Filter& filter = filters.at({command.processes, command.reuse});
    if (brokering) {
        const Descriptor listener(
            checked(install(filter, SECCOMP_FILTER_FLAG_NEW_LISTENER), "install the system call filter"));
        supervisor.send("", {listener.get()}, brokering->key);
    } else if (filters_calls) {
        checked(install(filter), "install the system call filter");
    }
}

}  // namespace judge::sandbox
