#include "judge/sandbox/folder_watch.hpp"

#include <fmt/format.h>
#include <sys/resource.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include "judge/base/errors.hpp"
#include "judge/base/folder_tree.hpp"
#include "judge/sandbox/command.hpp"
#include "judge/sandbox/process.hpp"

namespace judge::sandbox {
namespace {

Bytes space_of(const struct stat& status) {
    constexpr std::uint64_t block = 512;
    return {static_cast<std::uint64_t>(status.st_blocks) * block};
}

/// Files that a process has removed, and still holds open.
Bytes nameless_files_of(pid_t process, dev_t disk) {
    Bytes total;
    std::error_code gone;
    for (fs::directory_iterator entry(fmt::format("/proc/{}/fd", process), gone), end; !gone && entry != end;
         entry.increment(gone)) {
        struct stat status{};
        if (::stat(entry->path().c_str(), &status) == 0 && status.st_dev == disk && status.st_nlink == 0) {
            total = total + space_of(status);
        }
    }
    return total;
}

}  // namespace

FolderWatch::Use FolderWatch::measure(const std::vector<pid_t>& processes) const {
    Use use;
    use.seen_whole = walk_tree(folder_, [&](const TreeEntry& entry) {
        use.bytes = use.bytes + space_of(entry.status);
        ++use.files;
        // A program can make a folder that even its owner may not look into.
        constexpr mode_t listable = S_IRUSR | S_IXUSR;
        if (S_ISDIR(entry.status.st_mode) && (entry.status.st_mode & listable) != listable) {
            ::fchmodat(entry.parent, entry.name, entry.status.st_mode | listable, AT_SYMLINK_NOFOLLOW);
        }
    });
    struct stat status{};
    checked(::fstat(folder_.get(), &status), "examine the working folder");
    for (const pid_t process : processes) {
        use.bytes = use.bytes + nameless_files_of(process, status.st_dev);
    }
    return use;
}

bool FolderWatch::keep_in_bounds(const std::vector<pid_t>& processes) {
    const Use use = measure(processes);
    if (when_full_) {
        return use.seen_whole && use.bytes <= when_full_->bytes + room_ &&
               use.files <= when_full_->files + most_files_in_folder;
    }
    if (use.bytes > room_ || use.files > most_files_in_folder) {
        refuse_writes(processes);
        when_full_ = measure(processes);
    }
    return use.seen_whole;
}

void FolderWatch::refuse_writes(const std::vector<pid_t>& processes) const {
    constexpr mode_t read_only = 0500;
    ::fchmod(folder_.get(), read_only);
    walk_tree(folder_, [](const TreeEntry& entry) {
        if (S_ISDIR(entry.status.st_mode)) {
            ::fchmodat(entry.parent, entry.name, read_only, AT_SYMLINK_NOFOLLOW);
        }
    });

    // Root in a container may not set another user's limits, but that user may.
    const pid_t helper = checked(::fork(), "limit a full folder");
    if (helper == 0) {
        if (!user_ || (::setgid(*user_) == 0 && ::setuid(*user_) == 0)) {
            const rlimit nothing{};
            for (const pid_t process : processes) {
                ::prlimit(process, RLIMIT_FSIZE, &nothing, nullptr);
            }
        }
        ::_exit(0);
    }
    static_cast<void>(Process(helper).ends_within(std::chrono::seconds(1)));
}

void FolderWatch::require_room_on_disk() const {
    struct statvfs disk{};
    checked(::fstatvfs(folder_.get(), &disk), "examine the disk for temporary files");
    const Use use = measure({});
    const Bytes offered = Bytes{disk.f_bavail * disk.f_frsize} + use.bytes;
    const bool counts_files = disk.f_files != 0;
    const bool out_of_files =
        counts_files && disk.f_favail + static_cast<std::uint64_t>(use.files) < most_files_in_folder;
    if (offered < std::min(room_, Limits().folder) || out_of_files) {
        throw HostError(
            "the disk for temporary files is full; free some space, or set TMPDIR to another disk");
    }
}

}  // namespace judge::sandbox
