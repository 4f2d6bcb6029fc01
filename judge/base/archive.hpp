// Zips and tars, read into memory. Nothing is ever unpacked under a name that an archive chose.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/base/archive_source.hpp"
#include "judge/base/descriptor.hpp"

namespace judge {

/// One archive, entry by entry. Throws ValueError where it is damaged, and HostError if the disk fails.
class ArchiveStream {
public:
    enum class Kind : std::uint8_t { file, folder, other };

    struct Header {
        std::string given_name;           ///< As UTF-8.
        std::optional<std::string> name;  ///< Relative, without "."; nothing if it leads out of the archive.
        Kind kind = Kind::file;
        Bytes size;  ///< As claimed; reading checks it.
        bool is_encrypted = false;
        std::string link;  ///< Where it leads, if it is a symbolic link.
    };

    /// `file` must outlive it. `fix` ends the message for a damaged archive.
    ArchiveStream(const Descriptor& file, std::string fix);

    std::optional<Header> next();

    /// Of the entry that next() gave last.
    std::string contents(const Header& header);

private:
    [[noreturn]] void refuse_as_damaged() const;

    ArchiveSource source_;
    std::unique_ptr<archive, int (*)(archive*)> handle_;
    std::string fix_;
};

struct ArchiveEntry {
    std::string name;  ///< UTF-8 and relative, without "." or "..".
    Bytes size;
    std::string contents;     ///< Empty unless it was wanted.
    bool is_program = false;  ///< For writing: it gets the right to be run.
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

    /// Those that have an entry of their own in the last archive.
    [[nodiscard]] const std::vector<std::string>& folders() const { return folders_; }

private:
    Bytes bytes_;
    std::size_t entries_ = 0;
    std::vector<std::string> passed_over_;
    std::vector<std::string> folders_;
};

/// Whether a file that starts so is a zip, or is packed with gzip.
bool starts_like_archive(std::string_view bytes);

/// The same entries always give the same bytes.
class ZipWriter {
public:
    explicit ZipWriter(const Descriptor& file);
    void add(const std::string& name, std::string_view contents, bool is_program = false);
    void finish();

private:
    void require(bool worked) const;

    std::unique_ptr<archive, int (*)(archive*)> handle_;
};

std::string make_zip(const std::vector<ArchiveEntry>& entries);

}  // namespace judge
