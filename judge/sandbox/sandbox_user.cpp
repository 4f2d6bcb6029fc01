#include "judge/sandbox/sandbox_user.hpp"

#include <grp.h>
#include <linux/capability.h>
#include <linux/securebits.h>
#include <sys/fsuid.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <sstream>

#include "judge/base/errors.hpp"
#include "judge/base/files.hpp"

namespace judge::sandbox {
namespace {

// No distribution gives out ids from here up to 2^31.
constexpr uid_t first_spare_id = 0x70000000;
constexpr uid_t nobody = 65534;

using CapabilitySets = std::array<__user_cap_data_struct, 2>;

long exchange_capabilities(long call, CapabilitySets& sets) {
    __user_cap_header_struct header{.version = _LINUX_CAPABILITY_VERSION_3, .pid = 0};
    return ::syscall(call, &header, sets.data());
}

bool holds(unsigned capability) {
    CapabilitySets sets{};
    return exchange_capabilities(SYS_capget, sets) == 0 && (sets[0].permitted & (1U << capability)) != 0;
}

void keep_only(std::uint32_t capabilities) {
    CapabilitySets sets{
        {{.effective = capabilities, .permitted = capabilities, .inheritable = capabilities}}};
    checked(exchange_capabilities(SYS_capset, sets), "give up capabilities");
}

/// A container may have only a few ids.
bool is_mapped(uid_t id, const char* map_file) {
    const std::optional<std::string> map = try_read_file(map_file);
    if (!map) {
        return true;  // A kernel without user namespaces.
    }
    std::istringstream ranges(*map);
    for (std::uint64_t first = 0, outside = 0, count = 0; ranges >> first >> outside >> count;) {
        if (id >= first && id < first + count) {
            return true;
        }
    }
    return false;
}

}  // namespace

SandboxUser choose_sandbox_user() {
    if (::geteuid() == 0 && holds(CAP_SETUID) && holds(CAP_SETGID) && holds(CAP_CHOWN) && holds(CAP_KILL)) {
        for (const uid_t id : {first_spare_id + static_cast<uid_t>(::getpid()), nobody}) {
            if (is_mapped(id, "/proc/self/uid_map") && is_mapped(id, "/proc/self/gid_map")) {
                return id;
            }
        }
    }
    return std::nullopt;
}

void drop_privileges(SandboxUser user, const std::vector<fs::path>& needed) {
    if (!user) {
        keep_only(0);
        return;
    }
    checked(::prctl(PR_SET_KEEPCAPS, 1, 0, 0, 0), "prepare to change user");
    checked(::setgroups(0, nullptr), "leave root's groups");
    checked(::setresgid(*user, *user, *user), "change group");
    checked(::setresuid(*user, *user, *user), "change user");
    if (std::ranges::all_of(needed, [](const fs::path& path) { return ::access(path.c_str(), R_OK) == 0; })) {
        keep_only(0);
        return;
    }
    const unsigned reading = holds(CAP_DAC_READ_SEARCH) ? CAP_DAC_READ_SEARCH : CAP_DAC_OVERRIDE;
    keep_only((1U << reading) | (1U << CAP_SETPCAP));
    // Without this bit access() ignores the capability, and compilers find their parts with access().
    checked(::prctl(PR_SET_SECUREBITS, SECBIT_NO_SETUID_FIXUP, 0, 0, 0),
            "reach a toolchain that only root may read");
    keep_only(1U << reading);
    checked(::prctl(PR_CAP_AMBIENT, PR_CAP_AMBIENT_RAISE, reading, 0, 0),
            "reach a toolchain that only root may read");
}

UsersFileAccess::UsersFileAccess(SandboxUser user) : user_(user) {
    if (user_) {
        ::setfsgid(*user_);
        ::setfsuid(*user_);
    }
}

UsersFileAccess::~UsersFileAccess() {
    if (user_) {
        ::setfsuid(::geteuid());
        ::setfsgid(::getegid());
    }
}

}  // namespace judge::sandbox
