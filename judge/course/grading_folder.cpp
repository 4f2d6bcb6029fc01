#include "judge/course/grading_folder.hpp"

#include <fmt/format.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>

#include "judge/base/errors.hpp"
#include "judge/base/files.hpp"
#include "judge/base/folder_tree.hpp"
#include "judge/base/interrupt.hpp"
#include "judge/base/sha256.hpp"
#include "judge/base/temporary_folder.hpp"
#include "judge/base/words.hpp"

namespace judge {
namespace {

constexpr const char* own_folder = ".judge";
constexpr const char* manifest_name = "written";
constexpr std::size_t digest_length = 64;

/// What we wrote, as sha256sum lists it. While files are being replaced, a name has two digests.
using Manifest = std::set<std::pair<fs::path, std::string>>;

Manifest read_manifest(const fs::path& file) {
    Manifest manifest;
    for (const std::string& line : split(try_read_file(file).value_or(""), '\n')) {
        const fs::path name = line.substr(std::min(line.size(), digest_length + 2));
        if (!name.empty() && name.is_relative() && std::ranges::count(name, fs::path("..")) == 0) {
            manifest.emplace(name, line.substr(0, digest_length));
        }
    }
    return manifest;
}

void write_manifest(const fs::path& file, const Manifest& manifest) {
    std::string text;
    for (const auto& [name, digest] : manifest) {
        text += fmt::format("{}  {}\n", digest, name.native());
    }
    write_file_atomically(file, text);
}

void remove_with_empty_folders(const fs::path& root, fs::path name) {
    for (std::error_code error; !name.empty() && fs::remove(root / name, error);) {
        name = name.parent_path();
    }
}

Descriptor open_lock(const fs::path& folder, const char* name) {
    std::error_code error;
    fs::create_directories(folder / own_folder, error);
    Descriptor lock(::open((folder / own_folder / name).c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666));
    if (!lock.is_open()) {
        throw_if_shortage(errno, "lock", folder.native());
        throw InputError(folder, fmt::format("cannot write in this folder ({}); choose another --out",
                                             error ? error.message() : errno_text(errno)));
    }
    return lock;
}

/// Some network drives have no locks at all.
bool try_lock(const Descriptor& lock) {
    return ::flock(lock.get(), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

}  // namespace

GradingFolder::GradingFolder(fs::path path, Writer writer)
    : path_(std::move(path)), graders_lock_(open_lock(path_, "lock")), lock_(open_lock(path_, "writing")) {
    if (!try_lock(writer == Writer::grade ? graders_lock_ : lock_)) {
        throw FolderBusy(path_,
                         "another 'judge grade' is writing here; wait for it, or choose another --out");
    }
    while (!try_lock(lock_)) {
        pause_for(std::chrono::milliseconds(20));
    }
    remove_tree(drafts());
    for (const fs::path& folder : {path_, path_ / own_folder, store()}) {
        remove_drafts(folder);
    }
}

fs::path GradingFolder::store() const {
    return path_ / own_folder / "results";
}

std::string GradingFolder::grading_id() const {
    const fs::path file = path_ / own_folder / "ticket";
    if (!fs::exists(file)) {
        write_file_atomically(file, random_name());
    }
    return open_file(file).read_all() + real_path(path_).native();
}

Descriptor GradingFolder::draft(const fs::path& name) {
    throw_if_interrupted();
    drafted_.insert(name);
    fs::create_directories((drafts() / name).parent_path());
    return open_file(drafts() / name, O_RDWR | O_CREAT | O_EXCL, 0666);
}

void GradingFolder::draft(const fs::path& name, std::string_view contents) {
    draft(name).write(contents);
}

fs::path GradingFolder::publish(const std::vector<std::string>& lasting) {
    const fs::path manifest_file = path_ / own_folder / manifest_name;
    Manifest old = read_manifest(manifest_file);
    Manifest current;
    for (const fs::path& name : drafted_) {
        current.emplace(name, sha256_hex(open_file(drafts() / name)));
    }
    std::set<fs::path> outgoing = drafted_;
    for (const auto& [name, digest] : old) {
        if (std::ranges::count(lasting, name.begin()->native()) > 0) {
            current.emplace(name, digest);
        } else {
            outgoing.insert(name);
        }
    }
    for (const fs::path& name : outgoing) {
        if (fs::is_regular_file(path_ / name) && !old.contains({name, sha256_hex(open_file(path_ / name))})) {
            set_aside_.insert(name);
        }
    }
    fs::path copies = copy_aside();

    old.insert(current.begin(), current.end());
    write_manifest(manifest_file, old);
    checked(::syncfs(lock_.get()), "flush to disk", path_.native());
    for (const fs::path& name : outgoing) {
        if (!drafted_.contains(name)) {
            remove_with_empty_folders(path_, name);
        }
    }
    std::vector<fs::path> in_order(drafted_.begin(), drafted_.end());
    std::ranges::stable_partition(in_order, [](const fs::path& name) { return name != results_file; });
    for (const fs::path& name : in_order) {
        fs::create_directories((path_ / name).parent_path());
        fs::rename(drafts() / name, path_ / name);
    }
    write_manifest(manifest_file, current);
    remove_tree(drafts());
    return copies;
}

fs::path GradingFolder::drafts() const {
    return path_ / own_folder / "drafts";
}

fs::path GradingFolder::copy_aside() const {
    fs::path folder;
    for (int number = 1; folder.empty() || fs::exists(path_ / folder); ++number) {
        folder = fs::path("earlier") / std::to_string(number);
    }
    for (const fs::path& name : set_aside_) {
        if (fs::is_regular_file(path_ / name)) {
            fs::create_directories((drafts() / folder / name).parent_path());
            fs::copy_file(path_ / name, drafts() / folder / name);
        }
    }
    if (!fs::exists(drafts() / folder)) {
        return {};
    }
    fs::create_directory(path_ / folder.parent_path());
    fs::rename(drafts() / folder, path_ / folder);
    return folder;
}

bool lacks_an_output(const fs::path& folder) {
    return std::ranges::any_of(read_manifest(folder / own_folder / manifest_name),
                               [&](const auto& entry) { return !fs::exists(folder / entry.first); });
}

}  // namespace judge
