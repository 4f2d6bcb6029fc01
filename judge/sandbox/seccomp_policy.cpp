#include "judge/sandbox/seccomp_policy.hpp"

#include <fcntl.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/socket.h>

#include <cerrno>

#include "judge/base/words.hpp"
#include "judge/sandbox/refused_memory.hpp"

namespace judge::sandbox {
namespace {

constexpr std::uint32_t allow = SECCOMP_RET_ALLOW;

constexpr std::uint32_t fail_with(std::uint32_t error) {
    return SECCOMP_RET_ERRNO | error;
}

constexpr std::string_view harmless_calls = R"(
    read write readv writev pread64 pwrite64 preadv pwritev preadv2 pwritev2 lseek sendfile copy_file_range
    close close_range dup dup2 dup3 pipe pipe2 fsync fdatasync ftruncate fadvise64 creat
    stat lstat fstat newfstatat statx statfs fstatfs access faccessat faccessat2 readlink readlinkat
    getdents getdents64 getcwd chdir fchdir umask mkdir mkdirat rmdir unlink unlinkat
    rename renameat renameat2 link linkat symlink symlinkat
    brk munmap mremap mprotect madvise mincore msync membarrier pkey_alloc pkey_free pkey_mprotect
    poll ppoll select pselect6 epoll_create epoll_create1 epoll_ctl epoll_wait epoll_pwait epoll_pwait2
    eventfd eventfd2 signalfd signalfd4 timerfd_create timerfd_settime timerfd_gettime
    sendto recvfrom recvmsg shutdown getsockname getsockopt
    futex set_robust_list set_tid_address rseq arch_prctl restart_syscall exit exit_group
    execve wait4 waitid sched_yield sched_getaffinity sched_getparam sched_getscheduler
    sched_get_priority_max sched_get_priority_min getcpu getpriority
    rt_sigaction rt_sigprocmask rt_sigreturn rt_sigpending rt_sigsuspend rt_sigtimedwait sigaltstack
    pause alarm getitimer setitimer
    timer_create timer_settime timer_gettime timer_getoverrun timer_delete
    time times gettimeofday clock_gettime clock_getres nanosleep clock_nanosleep
    getpid getppid gettid getpgrp getuid geteuid getgid getegid getresuid getresgid getgroups capget
    getrlimit setrlimit getrusage sysinfo uname getrandom
)";

// Everything not listed gets ENOSYS, which makes libraries fall back (clone3 to clone, whose flags a filter
// can read). These are the ones that ordinary programs meet, so they get an error that reads better.
constexpr std::string_view forbidden_calls =
    "connect bind setsid setpgid chown fchown lchown fchownat utime utimes";

// The broker grants the first line on the program's own files, and notes that the others were refused.
constexpr std::string_view brokered_calls = R"(
    chmod fchmod fchmodat utimensat flock
    memfd_create shmget semget msgget mq_open ptrace truncate mknod mknodat
)";

// Copying a file goes on without these, if it is told that the disk has no such thing.
constexpr std::string_view unsupported_calls = R"(
    fallocate getxattr lgetxattr fgetxattr listxattr llistxattr flistxattr setxattr lsetxattr fsetxattr
)";

void add_all(FilterWriter& filter, std::uint32_t action, std::string_view calls) {
    for (const std::string& call : split_words(calls)) {
        filter.add(action, call.c_str());
    }
}

void add_with(FilterWriter& filter, std::uint32_t action, const char* call, unsigned argument,
              std::initializer_list<long> values) {
    for (const long value : values) {
        filter.add(action, call, {int_is(argument, value)});
    }
}

void allow_threads_or_processes(FilterWriter& filter, Processes processes, std::uint32_t refuse) {
    constexpr std::uint64_t never = CLONE_NEWNS | CLONE_NEWCGROUP | CLONE_NEWUTS | CLONE_NEWIPC |
                                    CLONE_NEWUSER | CLONE_NEWPID | CLONE_NEWNET | CLONE_PARENT;
    if (processes == Processes::many) {
        filter.add(allow, "clone", {bits_are(0, never, 0)});
        add_all(filter, allow, "fork vfork");
        add_all(filter, fail_with(0), "setresuid setresgid");  // make resets ids that are right already.
    } else {
        filter.add(allow, "clone", {bits_are(0, never | CLONE_THREAD, CLONE_THREAD)});
        filter.add(refuse, "clone", {bits_are(0, CLONE_THREAD, 0)});
        add_all(filter, refuse, "fork vfork");
    }
}

/// Before its third version, Landlock lets O_TRUNC empty a file that is not opened for writing.
void allow_opening(FilterWriter& filter, const char* call, unsigned flags, std::uint32_t on_nameless_file) {
    constexpr std::uint64_t nameless = O_TMPFILE & ~O_DIRECTORY;
    for (const auto& [mask, value] :
         {std::pair<std::uint64_t, std::uint64_t>{O_TRUNC, 0}, {O_ACCMODE, O_WRONLY}, {O_ACCMODE, O_RDWR}}) {
        // The kernel compiles the filter for every run, so each rule counts.
        filter.add(allow, call, {bits_are(flags, on_nameless_file == allow ? mask : mask | nameless, value)});
        if (on_nameless_file != allow && mask == O_ACCMODE) {
            filter.add(on_nameless_file, call, {bits_are(flags, mask | nameless, value | nameless)});
        }
    }
}

void allow_mapping(FilterWriter& filter, std::uint32_t refuse, std::uint32_t watch) {
    const auto size_is = [](Condition::Kind kind) {
        return Condition{.argument = 1, .kind = kind, .value = very_large_request.count};
    };
    constexpr std::uint64_t shared = MAP_SHARED | MAP_ANONYMOUS;
    filter.add(allow, "mmap", {bits_are(3, MAP_ANONYMOUS, 0)});
    filter.add(allow, "mmap", {bits_are(3, shared, MAP_ANONYMOUS), size_is(Condition::Kind::below)});
    filter.add(watch, "mmap", {bits_are(3, shared, MAP_ANONYMOUS), size_is(Condition::Kind::at_least)});
    // Shared anonymous memory can be held without being resident, so the broker must count it.
    filter.add(refuse, "mmap", {bits_are(3, shared, shared)});
}

}  // namespace

Filter seccomp_policy(Processes processes, std::optional<Brokering> broker, Architecture architecture) {
    const std::uint32_t refuse = broker ? SECCOMP_RET_USER_NOTIF : fail_with(EPERM);
    const std::uint32_t watch = broker ? SECCOMP_RET_USER_NOTIF : allow;
    FilterWriter filter(fail_with(ENOSYS), architecture);
    add_all(filter, allow, harmless_calls);
    add_all(filter, refuse, brokered_calls);
    add_all(filter, broker && broker->checks_signals ? watch : allow, "kill tgkill");
    add_all(filter, fail_with(EPERM), forbidden_calls);
    add_all(filter, fail_with(EOPNOTSUPP), unsupported_calls);
    filter.add(fail_with(0), "sched_setscheduler");  // Mono aborts unless this seems to work.
    allow_threads_or_processes(filter, processes, refuse);
    allow_opening(filter, "open", 1, broker && broker->makes_nameless_files ? watch : allow);
    allow_opening(filter, "openat", 2, broker && broker->makes_nameless_files ? watch : allow);
    allow_mapping(filter, refuse, watch);
    if (broker) {
        filter.add(allow, "sendmsg", {bits_are(3, UINT64_MAX, broker->key)});
    }

    // The C library tries a local socket by itself, to look up a user.
    add_with(filter, refuse, "socket", 0, {AF_INET, AF_INET6});
    add_with(filter, fail_with(EPERM), "socket", 0, {AF_UNIX, AF_NETLINK});

    // Java and Rust talk to themselves this way. A datagram pair could send to any socket on the host.
    constexpr std::uint64_t socket_type = 0xF;
    for (const std::uint64_t type : {SOCK_STREAM, SOCK_SEQPACKET}) {
        filter.add(allow, "socketpair", {int_is(0, AF_UNIX), bits_are(1, socket_type, type)});
    }

    add_with(filter, refuse, "fcntl", 1, {F_SETLK, F_SETLKW, F_OFD_SETLK, F_OFD_SETLKW});
    // Not F_SETOWN, which sends signals.
    add_with(
        filter, allow, "fcntl", 1,
        {F_GETLK, F_OFD_GETLK, F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL, F_GETPIPE_SZ});
    add_with(filter, allow, "ioctl", 1, {TCGETS, TIOCGWINSZ, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX});
    add_with(filter, allow, "prctl", 0, {PR_SET_NAME, PR_GET_NAME});
    add_with(filter, allow, "prlimit64", 0, {0});
    return filter.finish();
}

Filter own_signals_filter(pid_t leader) {
    // A filter cannot say "none of these", so the call is refused for each bit that differs from the leader.
    FilterWriter filter(allow);
    const auto id = static_cast<std::uint32_t>(leader);
    for (std::uint32_t bit = 1; bit != 0; bit <<= 1U) {
        const Condition differs = bits_are(0, bit, ~id & bit);
        filter.add(fail_with(EPERM), "kill", {differs});
        filter.add(fail_with(EPERM), "tgkill", {differs});
    }
    return filter.finish();
}

}  // namespace judge::sandbox
