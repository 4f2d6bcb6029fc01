#include "judge/base/archive.hpp"

#include <archive.h>
#include <archive_entry.h>
#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <memory>
#include <optional>

#include "judge/base/encoding.hpp"
#include "judge/base/errors.hpp"
#include "judge/base/utf8_locale.hpp"
#include "judge/base/words.hpp"

namespace judge {
namespace {

using Archive = std::unique_ptr<archive, int (*)(archive*)>;

constexpr std::string_view empty_zip = "PK\x05\x06";

std::string reason_from(const Archive& handle) {
    const char* reason = ::archive_error_string(handle.get());
    return reason == nullptr ? "its sizes do not add up" : std::string(trim(reason));
}

[[noreturn]] void refuse_as_damaged(const Archive& handle) {
    throw ValueError(fmt::format("this archive is damaged ({}); zip the files again", reason_from(handle)));
}

[[noreturn]] void refuse_as_over(const std::string& limit) {
    throw ValueError(
        fmt::format("this archive unpacks to more than the limit of {}; zip only the source files", limit));
}

Archive open_for_reading(const Descriptor& file) {
    Archive handle(::archive_read_new(), ::archive_read_free);
    // The streaming reader would take half of a zip for the whole.
    ::archive_read_support_format_zip_seekable(handle.get());
    ::archive_read_support_format_tar(handle.get());
    ::archive_read_support_filter_gzip(handle.get());
    checked(::lseek(file.get(), 0, SEEK_SET), "rewind an archive");
    if (::archive_read_open_fd(handle.get(), file.get(), kilobytes(64).count) != ARCHIVE_OK) {
        refuse_as_damaged(handle);
    }
    return handle;
}

/// Nothing if it leads out of the archive.
std::optional<std::string> plain_name(const std::string& name) {
    std::vector<std::string> parts = split(replace_all(name, "\\", "/"), '/');
    std::erase_if(parts, [](const std::string& part) { return part.empty() || part == "."; });
    if (parts.size() > ArchiveReader::deepest_folder) {
        refuse_as_over(fmt::format("{} folders deep", ArchiveReader::deepest_folder));
    }
    return parts.empty() || std::ranges::count(parts, "..") > 0 ? std::nullopt
                                                                : std::optional(join(parts, "/"));
}

std::string read_contents(const Archive& handle, Bytes size) {
    // One byte more, to reach the checksum and to catch a size that lies.
    std::string contents(size.count + 1, '\0');
    const la_ssize_t count = ::archive_read_data(handle.get(), contents.data(), contents.size());
    if (count < 0 || static_cast<std::uint64_t>(count) != size.count) {
        refuse_as_damaged(handle);
    }
    contents.pop_back();
    return contents;
}

}  // namespace

std::vector<ArchiveEntry> ArchiveReader::read(const Descriptor& file, const Filter& is_wanted) {
    if (file.size() > most_bytes) {
        refuse_as_over(format_bytes(most_bytes));
    }
    if (file.read_at(0, empty_zip.size()) == empty_zip) {
        return {};  // libarchive does not know it for a zip.
    }
    const Utf8Locale locale;
    const Archive handle = open_for_reading(file);
    std::vector<ArchiveEntry> entries;
    archive_entry* header = nullptr;
    for (int status = 0; (status = ::archive_read_next_header(handle.get(), &header)) != ARCHIVE_EOF;) {
        if (status < ARCHIVE_WARN || ::archive_entry_pathname(header) == nullptr) {
            refuse_as_damaged(handle);
        }
        if (::archive_entry_is_encrypted(header) != 0) {
            throw ValueError("this archive is encrypted; zip the files again, without a password");
        }
        const Bytes size =
            std::min(Bytes{static_cast<std::uint64_t>(::archive_entry_size(header))}, most_bytes + Bytes{1});
        bytes_ = bytes_ + size;
        if (++entries_ > most_entries || bytes_ > most_bytes) {
            refuse_as_over(entries_ > most_entries ? counted(most_entries, "file")
                                                   : format_bytes(most_bytes));
        }
        if (::archive_entry_filetype(header) == AE_IFDIR) {
            continue;
        }
        const std::string given = decode_text(::archive_entry_pathname(header)).utf8;
        const std::optional<std::string> name = plain_name(given);
        if (!name || ::archive_entry_filetype(header) != AE_IFREG ||
            ::archive_entry_hardlink(header) != nullptr) {
            passed_over_.push_back(given);
        } else {
            entries.push_back({.name = *name,
                               .size = size,
                               .contents = is_wanted(*name, size) ? read_contents(handle, size) : ""});
        }
    }
    return entries;
}

bool starts_like_archive(std::string_view bytes) {
    return bytes.starts_with("PK\x03\x04") || bytes.starts_with(empty_zip) || bytes.starts_with("\x1F\x8B");
}

std::string make_zip(const std::vector<ArchiveEntry>& entries) {
    constexpr time_t start_of_2000 = 946'728'000;
    const Utf8Locale locale;
    const Descriptor file = memory_file();
    const Archive handle(::archive_write_new(), ::archive_write_free);
    const auto require = [&](bool worked) {
        if (!worked) {
            throw HostError("cannot write a zip: " + reason_from(handle));
        }
    };
    ::archive_write_set_format_zip(handle.get());
    ::archive_write_set_bytes_in_last_block(handle.get(), 1);
    require(::archive_write_open_fd(handle.get(), file.get()) == ARCHIVE_OK);
    for (const ArchiveEntry& entry : entries) {
        const std::unique_ptr<archive_entry, void (*)(archive_entry*)> header(::archive_entry_new(),
                                                                              ::archive_entry_free);
        ::archive_entry_set_pathname(header.get(), entry.name.c_str());
        ::archive_entry_set_mode(header.get(), AE_IFREG | 0644);
        ::archive_entry_set_size(header.get(), std::ssize(entry.contents));
        ::archive_entry_set_mtime(header.get(), start_of_2000, 0);
        require(::archive_write_header(handle.get(), header.get()) >= ARCHIVE_WARN);
        require(::archive_write_data(handle.get(), entry.contents.data(), entry.contents.size()) ==
                std::ssize(entry.contents));
    }
    require(::archive_write_close(handle.get()) == ARCHIVE_OK);
    return file.read_all();
}

}  // namespace judge
