#include "judge/sandbox/namespace_confinement.hpp"

#include <fmt/format.h>
#include <sched.h>
#include <sys/mount.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <csignal>

#include "judge/base/errors.hpp"
#include "judge/sandbox/mounts.hpp"
#include "judge/sandbox/view.hpp"

namespace judge::sandbox {
namespace {

void write_own(const std::string& file, const std::string& contents) {
    const Descriptor opened = open_file("/proc/self/" + file, O_WRONLY);
    checked(::write(opened.get(), contents.data(), contents.size()), "write the user namespace's", file);
}

/// The user keeps their own id inside, and gains the right to make the other namespaces.
void enter_user_namespace() {
    const uid_t user = ::geteuid();
    const gid_t group = ::getegid();
    checked(::unshare(CLONE_NEWUSER), "make a user namespace");
    write_own("setgroups", "deny");
    write_own("uid_map", fmt::format("{0} {0} 1", user));
    write_own("gid_map", fmt::format("{0} {0} 1", group));
}

}  // namespace

NamespaceConfinement::NamespaceConfinement(const Setup& setup, SandboxUser user)
    : staging_(setup.scratch / "root") {
    fs::create_directory(staging_);
    if (!user) {
        enter_user_namespace();
    }
    checked(::unshare(CLONE_NEWNS | CLONE_NEWNET | CLONE_NEWUTS), "make mount and network namespaces");
    checked(::mount(nullptr, "/", nullptr, MS_REC | MS_PRIVATE, nullptr),
            "keep mounts from reaching the host");
    constexpr std::string_view host_name = "judge";
    checked(::sethostname(host_name.data(), host_name.size()), "set the sandbox's host name");
    host_mounts_ = open_file("/proc/self/ns/mnt");
    host_root_ = open_file("/", O_PATH);
}

pid_t NamespaceConfinement::fork_supervisor(const Command& command) {
    if (shown_ != command.view) {
        show(command.view);
    }
    // unshare() and fork() would do only once: a pid namespace is spent when its first process ends.
    const long child = ::syscall(SYS_clone, CLONE_NEWPID | CLONE_NEWIPC | CLONE_NEWNS | SIGCHLD, 0, 0, 0, 0);
    return static_cast<pid_t>(checked(child, "make a pid namespace"));
}

fs::path NamespaceConfinement::enter(const Command& command) {
    mount_for_one_run(completed_.readable, command.limits.folder);
    fs::path folder = "/tmp/working-folder";
    fs::create_directory(folder);
    return folder;
}

Descriptor NamespaceConfinement::open_host_folder(const fs::path& path) const {
    const int folder =
        ::openat(host_root_.get(), path.relative_path().c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    return Descriptor(checked(folder, "open", path.native()));
}

void NamespaceConfinement::show(const View& view) {
    shown_.reset();
    checked(::setns(host_mounts_.get(), CLONE_NEWNS), "return to the host's files");
    checked(::unshare(CLONE_NEWNS), "make a mount namespace");
    completed_ = complete(view);
    change_root(completed_, staging_);
    shown_ = view;
}

}  // namespace judge::sandbox
