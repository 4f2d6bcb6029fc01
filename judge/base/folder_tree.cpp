#include "judge/base/folder_tree.hpp"

#include <dirent.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <memory>

#include "judge/base/errors.hpp"

namespace judge {
namespace {

// Each level holds a descriptor open, and a program can nest folders without end.
constexpr int deepest = 32;

Descriptor open_folder(int parent, const char* name) {
    return Descriptor(::openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC));
}

/// Returns false if the folder cannot be read.
bool for_each_entry(const Descriptor& folder, const std::function<void(const TreeEntry&)>& visit) {
    const int listed = ::openat(folder.get(), ".", O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (listed < 0) {
        return false;
    }
    const std::unique_ptr<DIR, int (*)(DIR*)> listing(::fdopendir(listed), ::closedir);
    if (!listing) {
        ::close(listed);
        return false;
    }
    while (const dirent* entry = ::readdir(listing.get())) {
        const std::string_view name = entry->d_name;
        struct stat status{};
        if (name != "." && name != ".." &&
            ::fstatat(listed, entry->d_name, &status, AT_SYMLINK_NOFOLLOW) == 0) {
            visit({.parent = listed, .name = entry->d_name, .status = status});
        }
    }
    return true;
}

/// Whether the last call failed because a folder was removed, or replaced by something else.
bool has_vanished() {
    return errno == ENOENT || errno == ENOTDIR || errno == ELOOP;
}

bool walk(const Descriptor& folder, const std::function<void(const TreeEntry&)>& visit, int depth) {
    bool whole = true;
    const bool listed = for_each_entry(folder, [&](const TreeEntry& entry) {
        visit(entry);
        if (S_ISDIR(entry.status.st_mode)) {
            const Descriptor child = open_folder(entry.parent, entry.name);
            whole &= child.is_open() ? depth < deepest && walk(child, visit, depth + 1) : has_vanished();
        }
    });
    return listed ? whole : has_vanished();
}

void hand_over(const Descriptor& copy, uid_t owner) {
    checked(::fchmod(copy.get(), 0755), "set a copy's permissions");
    checked(::fchown(copy.get(), owner, owner), "set a copy's owner");
}

void copy(const Descriptor& from, const Descriptor& to, uid_t owner, int depth) {
    const bool listed = for_each_entry(from, [&](const TreeEntry& entry) {
        if (S_ISREG(entry.status.st_mode)) {
            const Descriptor source(checked(
                ::openat(entry.parent, entry.name, O_RDONLY | O_NOFOLLOW | O_CLOEXEC), "read", entry.name));
            const Descriptor target(checked(
                ::openat(to.get(), entry.name, O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW | O_CLOEXEC, 0600),
                "copy", entry.name));
            target.write(source);
            hand_over(target, owner);
        } else if (S_ISDIR(entry.status.st_mode) && depth < deepest) {
            checked(::mkdirat(to.get(), entry.name, 0700) == 0 || errno == EEXIST ? 0 : -1, "copy",
                    entry.name);
            const Descriptor target = open_folder(to.get(), entry.name);
            copy(open_folder(entry.parent, entry.name), target, owner, depth + 1);
            hand_over(target, owner);
        }
    });
    if (!listed) {
        throw_errno("list a folder to copy");
    }
}

/// Empties `folder`. What lies too deep is moved up into `top`, for another round. Returns whether
/// anything was moved or removed.
bool empty_out(const Descriptor& folder, const Descriptor& top, int depth) {
    bool progress = false;
    for_each_entry(folder, [&](const TreeEntry& entry) {
        if (!S_ISDIR(entry.status.st_mode)) {
            progress |= ::unlinkat(entry.parent, entry.name, 0) == 0;
            return;
        }
        ::fchmodat(entry.parent, entry.name, 0700, AT_SYMLINK_NOFOLLOW);
        if (depth == deepest) {
            const std::string name = "deep-" + std::to_string(entry.status.st_ino);
            progress |= ::renameat(entry.parent, entry.name, top.get(), name.c_str()) == 0;
            return;
        }
        progress |= empty_out(open_folder(entry.parent, entry.name), top, depth + 1);
        progress |= ::unlinkat(entry.parent, entry.name, AT_REMOVEDIR) == 0;
    });
    return progress;
}

}  // namespace

bool walk_tree(const Descriptor& folder, const std::function<void(const TreeEntry&)>& visit) {
    return walk(folder, visit, 0);
}

Descriptor open_in_tree(const Descriptor& folder, const fs::path& name) {
    Descriptor found;
    for (const fs::path& part : name) {
        // Opening a named pipe would wait for a writer.
        found = Descriptor(::openat((found.is_open() ? found : folder).get(), part.c_str(),
                                    O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC));
        if (!found.is_open()) {
            throw_if_shortage(errno, "read", name.native());
            return {};
        }
    }
    struct stat status{};
    return ::fstat(found.get(), &status) == 0 && S_ISREG(status.st_mode) ? std::move(found) : Descriptor();
}

void copy_tree(const Descriptor& from, const Descriptor& to, uid_t owner) {
    copy(from, to, owner, 0);
}

void remove_tree(const fs::path& folder) noexcept {
    if (::rmdir(folder.c_str()) != 0) {
        ::fchmodat(AT_FDCWD, folder.c_str(), 0700, AT_SYMLINK_NOFOLLOW);
        remove_contents(open_folder(AT_FDCWD, folder.c_str()));
        ::rmdir(folder.c_str());
    }
}

void remove_contents(const Descriptor& folder) noexcept {
    while (empty_out(folder, folder, 0)) {
    }
}

}  // namespace judge
