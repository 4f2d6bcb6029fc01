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
    kill tgkill pause alarm getitimer setitimer
    timer_create timer_settime timer_gettime timer_getoverrun timer_delete
    time times gettimeofday clock_gettime clock_getres nanosleep clock_nanosleep
    getpid getppid gettid getpgrp getuid geteuid getgid getegid getresuid getresgid getgroups capget
    getrlimit setrlimit getrusage sysinfo uname getrandom
)";

// Everything not listed gets ENOSYS, which makes libraries fall back (clone3 to clone, whose flags a filter
// can read). These are the ones that ordinary programs meet, so they get an error that reads better.
constexpr std::string_view forbidden_calls = R"(
    socket connect bind ptrace memfd_create shmget flock truncate setsid setpgid
    chmod fchmod fchmodat chown fchown lchown fchownat utime utimes utimensat
)";

void add_all(FilterWriter& filter, std::uint32_t action, std::string_view calls) {
    for (const std::string& call : split_words(calls)) {
        filter.add(action, call.c_str());
    }
}

void allow_with(FilterWriter& filter, const char* call, unsigned argument,
                std::initializer_list<long> values) {
    for (const long value : values) {
        filter.add(allow, call, {int_is(argument, value)});
    }
}

void allow_threads_or_processes(FilterWriter& filter, Processes processes) {
    constexpr std::uint64_t never = CLONE_NEWNS | CLONE_NEWCGROUP | CLONE_NEWUTS | CLONE_NEWIPC |
                                    CLONE_NEWUSER | CLONE_NEWPID | CLONE_NEWNET | CLONE_PARENT;
    if (processes == Processes::many) {
        filter.add(allow, "clone", {bits_are(0, never, 0)});
        add_all(filter, allow, "fork vfork");
    } else {
        filter.add(allow, "clone", {bits_are(0, never | CLONE_THREAD, CLONE_THREAD)});
        filter.add(fail_with(EPERM), "clone", {bits_are(0, CLONE_THREAD, 0)});
        add_all(filter, fail_with(EPERM), "fork vfork");
    }
}

/// Before its third version, Landlock lets O_TRUNC empty a file that is not opened for writing.
void allow_opening(FilterWriter& filter, const char* call, unsigned flags) {
    filter.add(allow, call, {bits_are(flags, O_TRUNC, 0)});
    filter.add(allow, call, {bits_are(flags, O_ACCMODE, O_WRONLY)});
    filter.add(allow, call, {bits_are(flags, O_ACCMODE, O_RDWR)});
}

}  // namespace

Filter seccomp_policy(Processes processes, Architecture architecture) {
    FilterWriter filter(fail_with(ENOSYS), architecture);
    add_all(filter, allow, harmless_calls);
    add_all(filter, fail_with(EPERM), forbidden_calls);
    filter.add(fail_with(EOPNOTSUPP), "fallocate");  // Linkers then write the file instead.
    filter.add(fail_with(0), "sched_setscheduler");  // Mono aborts unless this seems to work.
    allow_threads_or_processes(filter, processes);
    allow_opening(filter, "open", 1);
    allow_opening(filter, "openat", 2);

    // Shared anonymous memory can be held without being resident.
    filter.add(allow, "mmap", {bits_are(3, MAP_SHARED, 0)});
    filter.add(allow, "mmap", {bits_are(3, MAP_ANONYMOUS, 0)});

    // Java and Rust talk to themselves this way. A datagram pair could send to any socket on the host.
    constexpr std::uint64_t socket_type = 0xF;
    for (const std::uint64_t type : {SOCK_STREAM, SOCK_SEQPACKET}) {
        filter.add(allow, "socketpair", {int_is(0, AF_UNIX), bits_are(1, socket_type, type)});
    }

    // Not locks, which are a channel between runs, nor F_SETOWN, which sends signals.
    allow_with(filter, "fcntl", 1,
               {F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL, F_GETPIPE_SZ});
    allow_with(filter, "ioctl", 1, {TCGETS, TIOCGWINSZ, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX});
    allow_with(filter, "prctl", 0, {PR_SET_NAME, PR_GET_NAME});
    allow_with(filter, "prlimit64", 0, {0});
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
