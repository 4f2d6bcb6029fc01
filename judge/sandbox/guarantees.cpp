#include "judge/sandbox/guarantees.hpp"

#include <fmt/format.h>

#include "judge/base/files.hpp"
#include "judge/base/words.hpp"
#include "judge/sandbox/landlock.hpp"
#include "judge/sandbox/seccomp_filter.hpp"

namespace judge::sandbox {
namespace {

constexpr const char* limits_promise = "time, memory and output limits";
constexpr const char* calls_promise = "no network, no new processes, no signals to others";

bool setting_is(const std::string& name, std::string_view value) {
    return trim(try_read_file("/proc/sys/" + replace_all(name, ".", "/")).value_or("")) == value;
}

std::string how_to_get_namespaces() {
    struct Setting {
        const char* name;
        const char* barring;
        const char* allowing;
    };
    for (const Setting setting :
         {Setting{.name = "kernel.apparmor_restrict_unprivileged_userns", .barring = "1", .allowing = "0"},
          Setting{.name = "kernel.unprivileged_userns_clone", .barring = "0", .allowing = "1"},
          Setting{.name = "user.max_user_namespaces", .barring = "0", .allowing = "10000"}}) {
        if (setting_is(setting.name, setting.barring)) {
            return fmt::format("run judge as root, or allow user namespaces: sudo sysctl {}={}", setting.name,
                               setting.allowing);
        }
    }
    return "run judge as root, or where user namespaces are allowed; in Docker, that needs --security-opt "
           "with each of seccomp=unconfined, apparmor=unconfined and systempaths=unconfined, and a user "
           "other than root";
}

Guarantees landlock_guarantees() {
    const int abi = landlock_abi();
    Guarantees guarantees{
        .enforces =
            {limits_promise, calls_promise,
             fmt::format(
                 "reads only the system's and its own files, writes only in its own folder (Landlock ABI {})",
                 abi)},
        .leaves_open = {"can learn that a file exists, and its size, by guessing its path",
                        "can learn which process ids are in use"},
        .how_to_get =
            "use Linux 5.13 or later with 'landlock' in the kernel's lsm= list; in a container, its seccomp "
            "profile must allow the landlock calls, as Docker's does from version 23"};
    if (abi < landlock_abi_with_signals) {
        guarantees.enforces.emplace_back(
            "the system call filter blocks signals, because this Landlock version cannot");
    }
    return guarantees;
}

Guarantees limits_guarantees() {
    Guarantees guarantees{
        .enforces = {limits_promise},
        .leaves_open = {"can read the answers, and read or change any file that its user can"},
        .how_to_get = "use Linux 5.5 or later, with /proc mounted and space for temporary files"};
    if (kernel_takes_filters()) {
        guarantees.enforces.emplace_back(calls_promise);
    } else {
        guarantees.leaves_open.emplace_back("can use the network, start processes and signal others");
    }
    return guarantees;
}

}  // namespace

Guarantees guarantees_of(Isolation level) {
    switch (level) {
        case Isolation::landlock: return landlock_guarantees();
        case Isolation::limits: return limits_guarantees();
        case Isolation::namespaces: break;
    }
    return {.enforces = {limits_promise, calls_promise,
                         "sees only the system's and its own files, and no other process"},
            .leaves_open = {"can read what is installed in /usr and in its toolchain"},
            .how_to_get = how_to_get_namespaces()};
}

}  // namespace judge::sandbox
