#include "judge/sandbox/call_broker.hpp"

#include <fmt/format.h>
#include <linux/limits.h>
#include <linux/openat2.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <array>
#include <cerrno>

#include "judge/base/errors.hpp"
#include "judge/base/words.hpp"
#include "judge/sandbox/refused_memory.hpp"
#include "judge/sandbox/seccomp_filter.hpp"

namespace judge::sandbox {
namespace {

/// Fills `buffer` as far as the caller's memory goes. Returns whether it went that far.
bool read_memory(const seccomp_notif& call, std::uint64_t address, void* buffer, std::size_t size) {
    const Descriptor memory(::open(fmt::format("/proc/{}/mem", call.pid).c_str(), O_RDONLY | O_CLOEXEC));
    return std::cmp_equal(::pread(memory.get(), buffer, size, static_cast<off_t>(address)), size);
}

/// As openat() would find it for the caller. Without a path, it is the file of the descriptor `base`.
Descriptor callers_file(const seccomp_notif& call, std::uint64_t base, std::uint64_t path = 0) {
    const auto number = static_cast<int>(base);
    const fs::path start =
        fmt::format("/proc/{}/{}", call.pid, number == AT_FDCWD ? "cwd" : fmt::format("fd/{}", number));
    Descriptor opened(::open(start.c_str(), O_PATH | O_CLOEXEC));
    if (path == 0) {
        return opened;
    }
    // Through /proc/self/fd it would reach our own descriptors, and so learn what is on the host.
    const open_how how{.flags = O_PATH | O_CLOEXEC, .resolve = RESOLVE_NO_MAGICLINKS};
    const fs::path name = path_at(call, path);
    errno = EPERM;
    return Descriptor(name.empty() ? -1
                                   : static_cast<int>(::syscall(SYS_openat2, opened.get(), name.c_str(), &how,
                                                                sizeof how)));
}

std::string link_to(const Descriptor& file) {
    return fmt::format("/proc/self/fd/{}", file.get());
}

long or_errno(long result) {
    return result < 0 ? -errno : result;
}

}  // namespace

fs::path path_at(const seccomp_notif& call, std::uint64_t address) {
    std::array<char, PATH_MAX + 1> text{};
    read_memory(call, address, text.data(), PATH_MAX);
    return text.data();
}

void CallBroker::answer_call() {
    seccomp_notif call{};
    if (::ioctl(listener_.get(), SECCOMP_IOCTL_NOTIF_RECV, &call) != 0) {
        return;  // The program was ended meanwhile.
    }
    const UsersFileAccess as_user(user_);
    if (!takes_ || !takes_(call)) {
        respond(call, result_of(call));
    }
}

void CallBroker::respond(const seccomp_notif& call, Result result) const {
    seccomp_notif_resp response{.id = call.id};
    if (!result) {
        response.flags = SECCOMP_USER_NOTIF_FLAG_CONTINUE;
    } else if (*result < 0) {
        response.error = static_cast<int>(*result);
    } else {
        response.val = *result;
    }
    ::ioctl(listener_.get(), SECCOMP_IOCTL_NOTIF_SEND, &response);
}

void CallBroker::give_descriptor(const seccomp_notif& call, int source, int number) const {
    seccomp_notif_addfd addition{.id = call.id,
                                 .flags = SECCOMP_ADDFD_FLAG_SETFD,
                                 .srcfd = static_cast<std::uint32_t>(source),
                                 .newfd = static_cast<std::uint32_t>(number)};
    checked(::ioctl(listener_.get(), SECCOMP_IOCTL_NOTIF_ADDFD, &addition), "give a program a descriptor");
}

void CallBroker::begin_run(std::set<Refusal> refusals) {
    refusals_ = std::move(refusals);
    shared_memory_ = refused_memory_ = Bytes();
}

CallBroker::Result CallBroker::result_of(const seccomp_notif& call) {
    const std::string name = name_of_call(call.data.nr);
    const auto& arguments = call.data.args;
    if (name == "mmap") {
        return map_memory({arguments[1]}, arguments[2], arguments[3]);
    }
    if (is_one_of(name, "open openat")) {
        return make_nameless_file(call, arguments[name == "open" ? 1 : 2]);
    }
    if (name == "chmod") {
        return change_mode(callers_file(call, AT_FDCWD, arguments[0]), arguments[1]);
    }
    if (name == "fchmod") {
        return change_mode(callers_file(call, arguments[0]), arguments[1]);
    }
    if (name == "fchmodat") {
        return change_mode(callers_file(call, arguments[0], arguments[1]), arguments[2]);
    }
    if (name == "utimensat") {
        return change_times(call);
    }
    if (is_one_of(name, "flock fcntl")) {
        return lock(
            callers_file(call, arguments[0]),
            is_one_process_ && name == "fcntl" && (arguments[1] == F_SETLK || arguments[1] == F_SETLKW));
    }
    if (is_one_of(name, "clone fork vfork")) {
        return refuse(Refusal::processes);
    }
    if (is_one_of(name, "memfd_create shmget semget msgget mq_open")) {
        return refuse(Refusal::shared_memory);
    }
    return refuse(name == "socket" ? Refusal::network : Refusal::other);
}

CallBroker::Result CallBroker::map_memory(Bytes size, std::uint64_t protection, std::uint64_t flags) {
    if ((flags & MAP_SHARED) == 0) {
        if ((protection & PROT_WRITE) != 0 && (flags & MAP_NORESERVE) == 0 && kernel_refuses(size)) {
            refused_memory_ = std::max(refused_memory_, size);
        }
        return std::nullopt;
    }
    constexpr Bytes page = kilobytes(4);
    if (size == Bytes() || size > memory_limit_ || shared_memory_ + size > memory_limit_) {
        return refuse(Refusal::much_shared_memory);
    }
    shared_memory_.count += (size.count + page.count - 1) / page.count * page.count;
    return std::nullopt;
}

/// tmpfile() always asks for /tmp. The file has no name, so it can as well lie in the working folder.
CallBroker::Result CallBroker::make_nameless_file(const seccomp_notif& call, std::uint64_t flags) {
    const Descriptor file(::open(writable_.c_str(), O_TMPFILE | O_RDWR | O_CLOEXEC, 0600));
    seccomp_notif_addfd addition{.id = call.id,
                                 .srcfd = static_cast<std::uint32_t>(file.get()),
                                 .newfd_flags = static_cast<std::uint32_t>(flags & O_CLOEXEC)};
    return or_errno(file.is_open() ? ::ioctl(listener_.get(), SECCOMP_IOCTL_NOTIF_ADDFD, &addition) : -1);
}

CallBroker::Result CallBroker::change_mode(const Descriptor& file, std::uint64_t mode) {
    if (!file.is_open() && errno == ENOENT) {
        return -ENOENT;
    }
    return is_programs_own(file) ? or_errno(::chmod(link_to(file).c_str(), mode & ACCESSPERMS))
                                 : refuse(Refusal::outside_folder);
}

CallBroker::Result CallBroker::change_times(const seccomp_notif& call) {
    const auto& arguments = call.data.args;
    const Descriptor file = callers_file(call, arguments[0], arguments[1]);
    if (!file.is_open() && errno == ENOENT) {
        return -ENOENT;
    }
    std::array<timespec, 2> times{{{.tv_nsec = UTIME_NOW}, {.tv_nsec = UTIME_NOW}}};
    if (!is_programs_own(file) ||
        (arguments[2] != 0 && !read_memory(call, arguments[2], times.data(), sizeof times))) {
        return refuse(Refusal::outside_folder);
    }
    return or_errno(::utimensat(AT_FDCWD, link_to(file).c_str(), times.data(), 0));
}

/// A real lock would be a channel between runs, so none is taken. For a single process that makes no
/// difference to record locks. The other kinds can also keep out its own threads, so they are noted,
/// as is any lock of a program that may start processes.
CallBroker::Result CallBroker::lock(const Descriptor& file, bool is_exact) {
    if (!is_exact) {
        refusals_.insert(Refusal::locks);
    }
    return is_programs_own(file) ? 0 : refuse(Refusal::locks);
}

CallBroker::Result CallBroker::refuse(Refusal refusal) {
    refusals_.insert(refusal);
    return -EPERM;
}

bool CallBroker::is_programs_own(const Descriptor& file) const {
    std::error_code not_open;
    const fs::path path = fs::read_symlink(link_to(file), not_open);
    // A toolchain in /tmp is mounted beneath the program's own /tmp.
    struct statvfs mount{};
    return is_within(path, writable_) && path != writable_ && ::fstatvfs(file.get(), &mount) == 0 &&
           (mount.f_flag & ST_RDONLY) == 0;
}

}  // namespace judge::sandbox
