// From a file, a folder or an archive to the files that could be a program.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "judge/languages/language.hpp"

namespace judge {

struct CollectedFile {
    fs::path name;  ///< Relative to the submission.
    Bytes size;
    std::string contents;  ///< Empty for junk and for a file that is too large, unless it is a lone file.
};

struct CollectedFiles {
    std::vector<CollectedFile> files;
    std::vector<std::string> notes;
    std::vector<fs::path> left_out;  ///< The program may turn out to need one of them.
    std::vector<fs::path> folders;   ///< At least those that hold no file of `files`.
    bool is_lone_file = false;
};

/// The note that says so.
inline std::string note_of_unpacking(const fs::path& archive) {
    return "unpacked " + archive.native();
}

/// A file that is not, or not by that name, on disk.
struct OfferedFile {
    fs::path name;
    Bytes size;
    std::function<std::string()> read;  ///< May throw ValueError.
};

/// An archive beside sources is mostly an older copy of them, unless the submission is for several problems.
enum class Unpack : std::uint8_t { if_no_source, always };

/// Leaves out junk and links, and opens archives, also inside others. Throws InputError.
CollectedFiles collect_files(const fs::path& path, const LanguageTable& table, Bytes largest_source,
                             Unpack unpack = Unpack::if_no_source);

/// The same for files that came some other way. Throws ValueError.
CollectedFiles collect_files(std::vector<OfferedFile> files, const LanguageTable& table, Bytes largest_source,
                             Unpack unpack);

/// Whether a relative name is of a kind that is never written by hand.
bool is_junk(const fs::path& name);

/// What a build leaves, unless the student happened to work there.
bool is_in_build_folder(const fs::path& name);

bool is_archive_name(const fs::path& name);

/// Without the ".txt" that editors and browsers add to a name such as Main.java.
fs::path without_txt(const fs::path& name);

}  // namespace judge
