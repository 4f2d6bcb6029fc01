#include "judge/base/files.hpp"

#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

#include "judge/base/descriptor.hpp"
#include "judge/base/errors.hpp"
#include "judge/base/folder_tree.hpp"
#include "judge/base/temporary_folder.hpp"

namespace judge {
namespace {

Descriptor open_input_file(const fs::path& path) {
    // Without O_NONBLOCK, opening a named pipe would wait for a writer.
    Descriptor file(::open(path.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC));
    if (!file.is_open()) {
        switch (errno) {
            case ENOENT:
            case ENOTDIR: throw InputError(path, "there is no such file or folder; check the name");
            case EACCES:
                throw InputError(path, "you do not have permission to read this file; check its permissions");
            case ELOOP:
            case ENAMETOOLONG: throw InputError(path, "cannot read this file: " + errno_text(errno));
            default: throw_errno("open", path.native());
        }
    }
    if (!fs::is_regular_file(path)) {
        throw InputError(path, "this is not a regular file; give a file that is saved on disk");
    }
    return file;
}

}  // namespace

std::string read_input_file(const fs::path& path, Bytes most) {
    const Descriptor file = open_input_file(path);
    if (file.size() > most) {
        throw InputError(
            path, fmt::format("this file is larger than {}; is it the right one?", format_bytes(most)));
    }
    return file.read_all();
}

void require_readable_file(const fs::path& path) {
    open_input_file(path);
}

std::optional<std::string> try_read_file(const fs::path& path) {
    const Descriptor file(::open(path.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC));
    if (!file.is_open()) {
        throw_if_shortage(errno, "open", path.native());
        return std::nullopt;
    }
    try {
        return file.read_all();
    } catch (const HostError&) {
        return std::nullopt;
    }
}

void write_file_atomically(const fs::path& path, std::string_view contents) {
    const fs::path draft = path.parent_path() / (draft_prefix + random_name());
    try {
        fs::create_directories(fs::absolute(path).parent_path());
        const Descriptor file = open_file(draft, O_WRONLY | O_CREAT | O_EXCL, 0666);
        if (struct stat old{}; ::stat(path.c_str(), &old) == 0) {
            ::fchmod(file.get(), old.st_mode & ACCESSPERMS);
        }
        file.write(contents);
        checked(::fdatasync(file.get()), "flush it to disk");
        fs::rename(draft, path);
    } catch (const std::exception& error) {
        ::unlink(draft.c_str());
        throw HostError(fmt::format("cannot save {}: {}", display_path(path), error.what()));
    }
}

void remove_drafts(const fs::path& folder) {
    std::error_code error;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
        if (entry.path().filename().native().starts_with(draft_prefix) && !fs::remove(entry, error)) {
            remove_tree(entry);
        }
    }
}

}  // namespace judge
