// Zips and tars, read into memory. Nothing is ever unpacked under a name that an archive chose.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/base/descriptor.hpp"

namespace judge {

struct ArchiveEntry {
    std::string name;  ///< UTF-8 and relative, without "." or "..".
    Bytes size;
    std::string contents;  ///< Empty unless it was wanted.
};

/// Reads archives against one allowance, so that nesting them gains nothing.
class ArchiveReader {
public:
    static constexpr Bytes most_bytes = megabytes(256);
    static constexpr std::size_t most_entries = 20'000;
    static constexpr std::size_t deepest_folder = 32;

    using Filter = std::function<bool(const std::string& name, Bytes size)>;

    /// The regular files. Throws ValueError if the archive is damaged, encrypted or over a limit.
    std::vector<ArchiveEntry> read(const Descriptor& file, const Filter& is_wanted);

    /// Links, devices, and names with "..".
    [[nodiscard]] const std::vector<std::string>& passed_over() const { return passed_over_; }

private:
    Bytes bytes_;
    std::size_t entries_ = 0;
    std::vector<std::string> passed_over_;
};

/// Whether a file that starts so is a zip, or is packed with gzip.
bool starts_like_archive(std::string_view bytes);

/// The same entries always give the same bytes.
std::string make_zip(const std::vector<ArchiveEntry>& entries);

}  // namespace judge
