#include "judge/authoring/generated_files.hpp"

#include <fmt/format.h>
#include <sys/file.h>
#include <unistd.h>

#include <map>
#include <optional>

#include "judge/base/descriptor.hpp"
#include "judge/base/errors.hpp"
#include "judge/base/files.hpp"
#include "judge/base/sha256.hpp"
#include "judge/base/temporary_folder.hpp"
#include "judge/base/words.hpp"
#include "judge/formats/recipes.hpp"

namespace judge {
namespace {

constexpr std::string_view list_name = ".generated";
constexpr std::string_view list_header = "# Files written by 'judge generate', format 1";

/// From a file's name to the SHA-256 of its contents.
using Digests = std::map<std::string, std::string>;

std::string digest_of(const fs::path& file) {
    return fs::is_regular_file(file) ? sha256_hex(open_file(file).read_all()) : "";
}

Digests read_list(const fs::path& file) {
    Digests digests;
    const std::vector<std::string> lines =
        fs::exists(file) ? split(read_input_file(file, megabytes(64)), '\n') : std::vector<std::string>();
    for (std::size_t i = 0; i < lines.size(); ++i) {
        const std::vector<std::string> words = split_words(lines[i]);
        if (i > 0 && words.size() == 2 && is_valid_test_name(words[1])) {
            digests[words[1]] = words[0];
        } else if (i > 0 || trim(lines[i]) != list_header) {
            throw InputError({{.file = file,
                               .line = static_cast<int>(i + 1),
                               .message = "this list is damaged, or is from a newer version of judge; "
                                          "restore it, or remove it together with the generated tests"}});
        }
    }
    return digests;
}

void write_list(const fs::path& file, const Digests& digests) {
    std::string text = fmt::format("{}\n", list_header);
    for (const auto& [name, digest] : digests) {
        text += fmt::format("{}  {}\n", digest, name);
    }
    if (try_read_file(file) != text) {
        write_file_atomically(file, text);
    }
}

/// Someone else's file that has this name, would be read as the same test file, or stands where a folder
/// must.
fs::path obstacle_to(const fs::path& folder, const std::string& name, const Digests& ours) {
    for (fs::path above = fs::path(name).parent_path(); !above.empty(); above = above.parent_path()) {
        if (fs::exists(folder / above) && !fs::is_directory(folder / above)) {
            return folder / above;
        }
    }
    for (const std::string& other : {name, name + ".txt"}) {
        if (fs::exists(folder / other) && !ours.contains(other)) {
            return folder / other;
        }
    }
    return {};
}

}  // namespace

FileChanges write_generated_files(const fs::path& folder, const fs::path& drafts, Others others) {
    const fs::path list = folder / list_name;
    const Digests before = read_list(list);
    Digests after = others == Others::keep ? before : Digests();
    std::vector<std::string> changed;
    std::vector<Diagnostic> in_the_way;
    for (const fs::directory_entry& draft : fs::recursive_directory_iterator(drafts)) {
        if (draft.is_directory()) {
            continue;
        }
        const std::string name = draft.path().lexically_relative(drafts);
        const std::string present = digest_of(folder / name);
        const std::string digest = digest_of(draft);
        // A hand-written file stays its writer's, even if we would write the same.
        if (before.contains(name) || present.empty()) {
            after[name] = digest;
        }
        if (digest == present) {
            continue;
        }
        changed.push_back(name);
        if (const fs::path obstacle = obstacle_to(folder, name, before); !obstacle.empty()) {
            in_the_way.push_back({.file = obstacle,
                                  .message =
                                      "judge did not write this file, and will not overwrite it; rename it, "
                                      "or rename the test in the spec"});
        }
    }
    if (!in_the_way.empty()) {
        throw InputError(in_the_way);
    }

    // All is written out of sight before anything is replaced, so that a full disk changes nothing.
    fs::create_directories(folder);
    const Descriptor lock = open_file(folder, O_RDONLY | O_DIRECTORY);
    ::flock(lock.get(), LOCK_EX);
    remove_drafts(folder);
    const std::optional<TemporaryFolder> staging =
        changed.empty() ? std::nullopt
                        : std::optional<TemporaryFolder>(std::in_place, folder, 0700, draft_prefix);
    const fs::path staged = staging ? staging->path() : fs::path();
    for (const std::string& name : changed) {
        write_file_atomically(staged / name, open_file(drafts / name).read_all());
        fs::create_directories((folder / name).parent_path());
        checked(::access((folder / name).parent_path().c_str(), W_OK), "write", display_path(folder / name));
    }

    // Listed first, so that after a crash midway every file is still known as ours.
    Digests both = after;
    both.insert(before.begin(), before.end());
    write_list(list, both);
    FileChanges changes{.written = changed.size()};
    for (const std::string& name : changed) {
        if (const std::string present = digest_of(folder / name);
            !present.empty() && present != before.at(name)) {
            changes.set_aside.push_back(folder / fmt::format("{}.edited-{}", name, present.substr(0, 8)));
            fs::copy_file(folder / name, changes.set_aside.back(), fs::copy_options::overwrite_existing);
        }
        fs::rename(staged / name, folder / name);
    }
    for (const auto& [name, digest] : before) {
        const auto is_untouched = [&](const char* extension) {
            const std::string file = fs::path(name).replace_extension(extension);
            const std::string present = digest_of(folder / file);
            return present.empty() || (before.contains(file) && before.at(file) == present);
        };
        // Half a test is of no use, so a change to either file keeps both.
        if (!after.contains(name) && is_untouched(".in") && is_untouched(".ans") &&
            fs::remove(folder / name)) {
            ++changes.removed;
            ::rmdir((folder / name).parent_path().c_str());
        }
    }
    write_list(list, after);
    return changes;
}

std::vector<std::string> generated_files_in(const fs::path& folder) {
    std::vector<std::string> names;
    for (const auto& [name, digest] : read_list(folder / list_name)) {
        names.push_back(name);
    }
    return names;
}

}  // namespace judge
