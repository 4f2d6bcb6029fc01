// From a file, a folder or an archive to the files that could be a program.
#pragma once

#include <string>
#include <vector>

#include "judge/languages/language.hpp"

namespace judge {

struct HandedFile {
    fs::path name;  ///< Relative to the hand-in.
    Bytes size;
    std::string contents;  ///< Only of a source or a header that is small enough, or of a lone file.
};

struct Gathered {
    std::vector<HandedFile> files;
    std::vector<std::string> notes;
    bool is_lone_file = false;
};

/// Leaves out litter and links, and opens archives, also inside others. Throws InputError.
Gathered gather_files(const fs::path& path, const LanguageTable& table, Bytes largest_source);

/// Without the ".txt" that editors and browsers add to a name such as Main.java.
fs::path without_txt(const fs::path& name);

}  // namespace judge
