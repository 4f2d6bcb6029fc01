#pragma once

#include <map>
#include <string>

#include "judge/base/archive.hpp"

namespace judge::test {

/// From paths to contents.
using Files = std::map<std::string, std::string>;

inline std::string zip_of(const Files& files) {
    std::vector<ArchiveEntry> entries;
    for (const auto& [name, contents] : files) {
        entries.push_back({.name = name, .contents = contents});
    }
    return make_zip(entries);
}

inline Files files_in(const fs::path& zip) {
    Files files;
    for (const ArchiveEntry& entry :
         ArchiveReader().read(open_file(zip), [](const std::string&, Bytes) { return true; })) {
        files[entry.name] = entry.contents;
    }
    return files;
}

}  // namespace judge::test
