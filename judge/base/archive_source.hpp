// Feeds a file to libarchive, whose own reader reports a failing disk as a damaged archive.
#pragma once

#include <cstdint>
#include <exception>
#include <vector>

#include "judge/base/descriptor.hpp"

struct archive;

namespace judge {

class ArchiveSource {
public:
    explicit ArchiveSource(const Descriptor& file) : file_(&file) {}

    // libarchive keeps its address.
    ArchiveSource(const ArchiveSource&) = delete;
    ArchiveSource& operator=(const ArchiveSource&) = delete;

    /// Whether `reader` knows the file's format.
    bool open(archive* reader);

    /// Throws the HostError that a read has met, if any.
    void throw_if_failed() const;

private:
    std::int64_t read(const void** bytes) noexcept;
    std::int64_t seek(std::int64_t distance, int from) noexcept;

    const Descriptor* file_;
    std::int64_t size_ = 0;
    std::int64_t offset_ = 0;
    std::vector<char> buffer_ = std::vector<char>(kilobytes(64).count);
    std::exception_ptr failure_;
};

}  // namespace judge
