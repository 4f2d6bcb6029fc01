#include "judge/base/archive.hpp"

#include <archive.h>
#include <archive_entry.h>
#include <fmt/format.h>
#include <langinfo.h>

#include <algorithm>
#include <clocale>
#include <memory>
#include <optional>

#include "judge/base/encoding.hpp"
#include "judge/base/errors.hpp"
#include "judge/base/words.hpp"

/// libarchive converts names to and from the character set that this function gives, and loses those that do
/// not fit. Ours are UTF-8 on every host, also on one that has no UTF-8 locale to switch to.
extern "C" char* nl_langinfo(nl_item item) noexcept {
    static const locale_t plain = ::newlocale(LC_ALL_MASK, "C", nullptr);
    return item == CODESET ? const_cast<char*>("UTF-8") : ::nl_langinfo_l(item, plain);
}

namespace judge {
namespace {

using Archive = std::unique_ptr<archive, int (*)(archive*)>;

constexpr std::string_view empty_zip = "PK\x05\x06";

std::string reason_from(const Archive& handle) {
    const char* reason = ::archive_error_string(handle.get());
    return reason == nullptr ? "its sizes do not add up" : std::string(trim(reason));
}

[[noreturn]] void refuse_as_over(const std::string& limit) {
    throw ValueError(
        fmt::format("this archive unpacks to more than the limit of {}; zip only the source files", limit));
}

/// Nothing if it leads out of the archive.
std::optional<std::string> plain_name(const std::string& name) {
    std::vector<std::string> parts = split(replace_all(name, "\\", "/"), '/');
    std::erase_if(parts, [](const std::string& part) { return part.empty() || part == "."; });
    return parts.empty() || std::ranges::count(parts, "..") > 0 ? std::nullopt
                                                                : std::optional(join(parts, "/"));
}

ArchiveStream::Kind kind_of(archive_entry* entry) {
    // libarchive sees a Windows folder's closing backslash only in an ASCII name.
    if (::archive_entry_filetype(entry) == AE_IFDIR ||
        std::string_view(::archive_entry_pathname(entry)).ends_with('\\')) {
        return ArchiveStream::Kind::folder;
    }
    const bool is_file =
        ::archive_entry_filetype(entry) == AE_IFREG && ::archive_entry_hardlink(entry) == nullptr;
    return is_file ? ArchiveStream::Kind::file : ArchiveStream::Kind::other;
}

}  // namespace

ArchiveStream::ArchiveStream(const Descriptor& file, std::string fix)
    : source_(file), handle_(nullptr, ::archive_read_free), fix_(std::move(fix)) {
    if (file.read_at(0, empty_zip.size()) == empty_zip) {
        return;  // libarchive does not know it for a zip.
    }
    handle_.reset(::archive_read_new());
    // The streaming reader would take half of a zip for the whole.
    ::archive_read_support_format_zip_seekable(handle_.get());
    ::archive_read_support_format_tar(handle_.get());
    ::archive_read_support_filter_gzip(handle_.get());
    if (!source_.open(handle_.get())) {
        refuse_as_damaged();
    }
}

std::optional<ArchiveStream::Header> ArchiveStream::next() {
    archive_entry* entry = nullptr;
    const int status = handle_ ? ::archive_read_next_header(handle_.get(), &entry) : ARCHIVE_EOF;
    source_.throw_if_failed();
    if (status == ARCHIVE_EOF) {
        return std::nullopt;
    }
    if (status < ARCHIVE_WARN || ::archive_entry_pathname(entry) == nullptr) {
        refuse_as_damaged();
    }
    const std::string given = decode_name(::archive_entry_pathname(entry));
    // Bounded, so that sizes can be added up.
    const Bytes size =
        std::min(Bytes{static_cast<std::uint64_t>(::archive_entry_size(entry))}, gigabytes(1024));
    const char* link = ::archive_entry_symlink(entry);
    return Header{.given_name = given,
                  .name = plain_name(given),
                  .kind = kind_of(entry),
                  .size = size,
                  .is_encrypted = ::archive_entry_is_encrypted(entry) != 0,
                  .link = link == nullptr ? "" : link};
}

std::string ArchiveStream::contents(const Header& header) {
    // One byte more, to reach the checksum and to catch a size that lies.
    std::string bytes(header.size.count + 1, '\0');
    const la_ssize_t count = ::archive_read_data(handle_.get(), bytes.data(), bytes.size());
    if (count < 0 || static_cast<std::uint64_t>(count) != header.size.count) {
        refuse_as_damaged();
    }
    bytes.pop_back();
    return bytes;
}

void ArchiveStream::refuse_as_damaged() const {
    source_.throw_if_failed();
    throw ValueError(fmt::format("this archive is damaged ({}); {}", reason_from(handle_), fix_));
}

std::vector<ArchiveEntry> ArchiveReader::read(const Descriptor& file, const Filter& is_wanted) {
    if (file.size() > most_bytes) {
        refuse_as_over(format_bytes(most_bytes));
    }
    ArchiveStream stream(file, "zip the files again");
    std::vector<ArchiveEntry> entries;
    folders_.clear();
    while (const std::optional<ArchiveStream::Header> header = stream.next()) {
        if (header->is_encrypted) {
            throw ValueError("this archive is encrypted; zip the files again, without a password");
        }
        bytes_ = bytes_ + header->size;
        if (++entries_ > most_entries || bytes_ > most_bytes) {
            refuse_as_over(entries_ > most_entries ? counted(most_entries, "file")
                                                   : format_bytes(most_bytes));
        }
        if (header->kind == ArchiveStream::Kind::folder) {
            if (header->name && !header->name->empty()) {
                folders_.push_back(*header->name);
            }
            continue;
        }
        const std::string name = header->name.value_or("");
        if (split(name, '/').size() > deepest_folder) {
            refuse_as_over(fmt::format("{} folders deep", deepest_folder));
        }
        if (name.empty() || header->kind != ArchiveStream::Kind::file) {
            passed_over_.push_back(header->given_name);
        } else {
            entries.push_back({.name = name,
                               .size = header->size,
                               .contents = is_wanted(name, header->size) ? stream.contents(*header) : ""});
        }
    }
    return entries;
}

bool starts_like_archive(std::string_view bytes) {
    return bytes.starts_with("PK\x03\x04") || bytes.starts_with(empty_zip) || bytes.starts_with("\x1F\x8B");
}

ZipWriter::ZipWriter(const Descriptor& file) : handle_(::archive_write_new(), ::archive_write_free) {
    ::archive_write_set_format_zip(handle_.get());
    ::archive_write_set_bytes_in_last_block(handle_.get(), 1);
    require(::archive_write_open_fd(handle_.get(), file.get()) == ARCHIVE_OK);
}

void ZipWriter::add(const std::string& name, std::string_view contents, bool is_program) {
    constexpr time_t start_of_2000 = 946'728'000;
    const std::unique_ptr<archive_entry, void (*)(archive_entry*)> header(::archive_entry_new(),
                                                                          ::archive_entry_free);
    ::archive_entry_set_pathname(header.get(), name.c_str());
    ::archive_entry_set_mode(header.get(), AE_IFREG | (is_program ? 0755 : 0644));
    ::archive_entry_set_size(header.get(), std::ssize(contents));
    ::archive_entry_set_mtime(header.get(), start_of_2000, 0);
    require(::archive_write_header(handle_.get(), header.get()) >= ARCHIVE_WARN);
    require(::archive_write_data(handle_.get(), contents.data(), contents.size()) == std::ssize(contents));
}

void ZipWriter::finish() {
    require(::archive_write_close(handle_.get()) == ARCHIVE_OK);
}

void ZipWriter::require(bool worked) const {
    if (!worked) {
        throw HostError("cannot write a zip: " + reason_from(handle_));
    }
}

std::string make_zip(const std::vector<ArchiveEntry>& entries) {
    const Descriptor file = memory_file();
    ZipWriter zip(file);
    for (const ArchiveEntry& entry : entries) {
        zip.add(entry.name, entry.contents, entry.is_program);
    }
    zip.finish();
    return file.read_all();
}

}  // namespace judge
