// The filter for each architecture, run on a small model of the kernel's interpreter, so that the one that
// this machine cannot install is tested too.
#include "judge/sandbox/seccomp_policy.hpp"

#include <fcntl.h>
#include <gtest/gtest.h>
#include <linux/audit.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <sys/mman.h>

#include <array>
#include <bit>
#include <csignal>

namespace judge::sandbox {
namespace {

bool jumps(const sock_filter& step, std::uint32_t value) {
    switch (BPF_OP(step.code)) {
        case BPF_JEQ: return value == step.k;
        case BPF_JGT: return value > step.k;
        case BPF_JGE: return value >= step.k;
        case BPF_JSET: return (value & step.k) != 0;
        default: throw std::logic_error("an unknown jump");
    }
}

bool allows(const Filter& filter, const seccomp_data& call) {
    const auto words = std::bit_cast<std::array<std::uint32_t, sizeof call / 4>>(call);
    std::uint32_t value = 0;
    for (std::size_t at = 0;; ++at) {
        const sock_filter& step = filter.at(at);
        switch (step.code) {
            case BPF_RET | BPF_K: return step.k == SECCOMP_RET_ALLOW;
            case BPF_LD | BPF_W | BPF_ABS: value = words.at(step.k / 4); break;
            case BPF_ALU | BPF_AND | BPF_K: value &= step.k; break;
            case BPF_JMP | BPF_JA: at += step.k; break;
            default: at += jumps(step, value) ? step.jt : step.jf;
        }
    }
}

struct Machine {
    Architecture architecture;
    std::uint32_t audit;
    std::uint32_t compatible;  ///< The 32-bit interface that it also offers.
    int read, openat, mmap, clone, socket, fchmodat, unshare, prlimit;
};

class SeccompPolicy : public ::testing::TestWithParam<Machine> {};

TEST_P(SeccompPolicy, AllowsAndDenies) {
    const Machine& on = GetParam();
    const Filter one = seccomp_policy(Processes::one, Brokering{.key = 7}, on.architecture);
    const Filter many = seccomp_policy(Processes::many, std::nullopt, on.architecture);
    struct Row {
        const char* what;
        seccomp_data call;
        bool for_one, for_many;
    };
    constexpr int from_a_later_kernel = 900;
    constexpr int x32 = 0x40000000;
    for (const Row& row : std::initializer_list<Row>{
             {"read", {on.read, on.audit}, true, true},
             {"32-bit call", {on.read, on.compatible}, false, false},
             {"x32 call", {on.read | x32, on.audit}, false, false},
             {"unknown call", {from_a_later_kernel, on.audit}, false, false},
             {"thread", {on.clone, on.audit, 0, {CLONE_THREAD | CLONE_VM}}, true, true},
             {"fork", {on.clone, on.audit, 0, {SIGCHLD}}, false, true},
             {"new namespace", {on.clone, on.audit, 0, {CLONE_NEWUSER}}, false, false},
             {"unshare", {on.unshare, on.audit}, false, false},
             {"socket", {on.socket, on.audit}, false, false},
             {"chmod", {on.fchmodat, on.audit}, false, false},
             {"open to write", {on.openat, on.audit, 0, {0, 0, O_WRONLY | O_TRUNC}}, true, true},
             {"truncate by reading", {on.openat, on.audit, 0, {0, 0, O_RDONLY | O_TRUNC}}, false, false},
             {"private memory", {on.mmap, on.audit, 0, {0, 0, 0, MAP_PRIVATE | MAP_ANONYMOUS}}, true, true},
             {"shared memory", {on.mmap, on.audit, 0, {0, 0, 0, MAP_SHARED | MAP_ANONYMOUS}}, false, false},
             {"own limits", {on.prlimit, on.audit, 0, {0}}, true, true},
             {"another's limits", {on.prlimit, on.audit, 0, {1}}, false, false}}) {
        EXPECT_EQ(allows(one, row.call), row.for_one) << row.what;
        EXPECT_EQ(allows(many, row.call), row.for_many) << row.what;
    }
}

INSTANTIATE_TEST_SUITE_P(Sandbox, SeccompPolicy,
                         ::testing::Values(Machine{Architecture::x86_64, AUDIT_ARCH_X86_64, AUDIT_ARCH_I386,
                                                   0, 257, 9, 56, 41, 268, 272, 302},
                                           Machine{Architecture::arm64, AUDIT_ARCH_AARCH64, AUDIT_ARCH_ARM,
                                                   63, 56, 222, 220, 198, 53, 97, 261}),
                         [](const auto& machine) {
                             return machine.param.architecture == Architecture::arm64 ? "arm64" : "x86_64";
                         });

}  // namespace
}  // namespace judge::sandbox
