#include "judge/sandbox/mounts.hpp"

#include <fmt/format.h>
#include <mntent.h>
#include <sys/mount.h>
#include <sys/statvfs.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <memory>

#include "judge/base/descriptor.hpp"
#include "judge/base/errors.hpp"

namespace judge::sandbox {
namespace {

void mount_tmpfs(const fs::path& target, const std::string& options) {
    checked(::mount("tmpfs", target.c_str(), "tmpfs", MS_NOSUID | MS_NODEV, options.c_str()),
            "mount a tmpfs on", target.native());
}

void bind_mount(const fs::path& source, const fs::path& target) {
    if (fs::is_directory(source)) {
        fs::create_directories(target);
    } else if (!fs::exists(target)) {
        fs::create_directories(target.parent_path());
        open_file(target, O_WRONLY | O_CREAT);
    }
    checked(::mount(source.c_str(), target.c_str(), nullptr, MS_BIND | MS_REC, nullptr), "mount",
            source.native());
}

void cover(const fs::path& target) {
    if (fs::is_directory(target)) {
        mount_tmpfs(target, "mode=0755");
    } else {
        bind_mount("/dev/null", target);
    }
}

void link_standard_streams(const fs::path& dev) {
    fs::create_directory_symlink("/proc/self/fd", dev / "fd");
    fs::create_symlink("fd/0", dev / "stdin");
    fs::create_symlink("fd/1", dev / "stdout");
    fs::create_symlink("fd/2", dev / "stderr");
}

std::vector<std::string> mount_points() {
    const std::unique_ptr<FILE, int (*)(FILE*)> table(::setmntent("/proc/self/mounts", "re"), ::endmntent);
    if (!table) {
        throw_errno("list the mounts");
    }
    std::vector<std::string> points;
    while (const mntent* entry = ::getmntent(table.get())) {
        points.emplace_back(entry->mnt_dir);
    }
    return points;
}

void make_everything_read_only() {
    for (const std::string& point : mount_points()) {
        struct statvfs state{};
        if (is_within(point, "/proc") || ::statvfs(point.c_str(), &state) != 0) {
            continue;  // Covered for each run, or out of anyone's reach.
        }
        // A user namespace may not clear these flags, so they are named again.
        const unsigned long kept = ((state.f_flag & ST_NODEV) != 0 ? MS_NODEV : 0) |
                                   ((state.f_flag & ST_NOEXEC) != 0 ? MS_NOEXEC : 0);
        const unsigned long flags = MS_REMOUNT | MS_BIND | MS_RDONLY | MS_NOSUID | kept;
        const bool covered = ::mount(nullptr, point.c_str(), nullptr, flags, nullptr) != 0;
        if (covered && errno != EINVAL) {
            throw_errno("write-protect", point);
        }
    }
}

}  // namespace

void change_root(const View& view, const fs::path& staging) {
    mount_tmpfs(staging, "mode=0755");
    // Parents first, since a toolchain may lie in a hidden folder and a course in a readable one.
    std::vector<fs::path> paths;
    std::ranges::merge(view.readable, view.hidden, std::back_inserter(paths));
    for (const fs::path& path : paths) {
        const fs::path target = staging / path.relative_path();
        if (std::ranges::binary_search(view.hidden, path)) {
            cover(target);
        } else if (path.parent_path() == "/" && fs::is_symlink(path) && is_within(real_path(path), "/usr")) {
            fs::create_symlink(real_path(path), target);
        } else {
            bind_mount(path, target);
        }
    }
    link_standard_streams(staging / "dev");
    fs::create_directory(staging / "tmp");
    fs::create_directory_symlink("/tmp", staging / "dev/shm");  // For named semaphores.
    // The kernel mounts a new /proc only where an old one is in full view.
    bind_mount("/proc", staging / "proc");

    checked(::chdir(staging.c_str()), "enter the new root");
    checked(::syscall(SYS_pivot_root, ".", "."), "change the root");
    checked(::umount2(".", MNT_DETACH), "detach the old root");
    make_everything_read_only();
}

void mount_for_one_run(const std::vector<fs::path>& readable, Bytes room) {
    checked(::mount("proc", "/proc", "proc", MS_RDONLY | MS_NOSUID | MS_NODEV | MS_NOEXEC, "hidepid=2"),
            "mount /proc");

    std::vector<std::pair<fs::path, Descriptor>> beneath_tmp;
    for (const fs::path& path : readable) {
        if (is_within(path, "/tmp")) {
            beneath_tmp.emplace_back(path, open_file(path, O_PATH));
        }
    }
    mount_tmpfs("/tmp", fmt::format("mode=1777,size={},nr_inodes={}", room.count, most_files_in_folder));
    for (const auto& [path, covered] : beneath_tmp) {
        bind_mount(fmt::format("/proc/self/fd/{}", covered.get()), path);
    }
}

}  // namespace judge::sandbox
