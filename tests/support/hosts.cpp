#include "tests/support/hosts.hpp"

#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>

#include "judge/base/words.hpp"
#include "judge/sandbox/seccomp_filter.hpp"

namespace judge::test {
namespace {

void deny(std::initializer_list<const char*> calls, std::uint32_t error) {
    sandbox::FilterWriter filter(SECCOMP_RET_ALLOW);
    for (const char* call : calls) {
        filter.add(SECCOMP_RET_ERRNO | error, call);
    }
    checked(::prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0), "block new privileges");
    checked(sandbox::install(filter.finish()), "install the test's filter");
}

}  // namespace

void deny_namespaces() {
    deny({"unshare", "setns", "mount", "pivot_root"}, EPERM);
}

void deny_mounts() {
    deny({"mount"}, EACCES);
}

void deny_landlock() {
    deny({"landlock_create_ruleset", "landlock_add_rule", "landlock_restrict_self"}, ENOSYS);
}

void deny_seccomp() {
    deny({"seccomp"}, ENOSYS);
}

void deny_pidfd() {
    deny({"pidfd_open"}, ENOSYS);
}

bool offers_namespaces(bool to_ordinary_user) {
    std::string command =
        to_ordinary_user ? "unshare -Urmnpf --mount-proc true" : "unshare -mnpf --mount-proc true";
    if (to_ordinary_user && ::geteuid() == 0) {
        command = "setpriv --reuid 54321 --regid 54321 --clear-groups " + command;
    }
    return run_program({"/bin/sh", "-c", command}).status == 0;
}

bool offers_landlock(int abi) {
    return ::syscall(SYS_landlock_create_ruleset, nullptr, 0, 1) >= abi;
}

std::string Host::imitate_in(Workspace& workspace) const {
    if (is_root && ::geteuid() != 0) {
        return "only root can try this";
    }
    workspace.as_ordinary_user = !is_root;
    if (level == "namespaces") {
        return offers_namespaces(!is_root) ? "" : "this machine refuses namespaces";
    }
    if (level == "landlock") {
        workspace.prepare = deny_namespaces;
        if (landlock_abi != 0) {
            workspace.environment["JUDGE_LANDLOCK_ABI"] = std::to_string(landlock_abi);
        }
        return offers_landlock(std::max(1, landlock_abi)) ? "" : "this kernel lacks that version of Landlock";
    }
    workspace.prepare = [] {
        deny_namespaces();
        deny_landlock();
        deny_seccomp();
    };
    return "";
}

std::vector<Host> isolating_hosts() {
    return {{.name = "namespaces_root", .level = "namespaces", .is_root = true},
            {.name = "namespaces_user", .level = "namespaces"},
            {.name = "landlock_root", .level = "landlock", .is_root = true},
            {.name = "landlock_user", .level = "landlock"}};
}

std::vector<Host> isolating_hosts_of_any_age() {
    std::vector<Host> hosts = isolating_hosts();
    hosts.push_back({.name = "landlock1_root", .level = "landlock", .is_root = true, .landlock_abi = 1});
    for (const int abi : {1, 2, 3, 5}) {
        hosts.push_back(
            {.name = "landlock" + std::to_string(abi) + "_user", .level = "landlock", .landlock_abi = abi});
    }
    return hosts;
}

std::vector<Host> every_level() {
    std::vector<Host> hosts = isolating_hosts();
    hosts.push_back(bare_host());
    return hosts;
}

Host bare_host() {
    return {.name = "limits_user", .level = "limits"};
}

std::string ByName::identifier(std::string name) {
    std::ranges::replace_if(name, [](char c) { return !is_letter(c) && !is_digit(c); }, '_');
    return name;
}

}  // namespace judge::test
