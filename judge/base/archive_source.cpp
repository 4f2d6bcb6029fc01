#include "judge/base/archive_source.hpp"

#include <archive.h>

#include <cstdio>

namespace judge {

bool ArchiveSource::open(archive* reader) {
    size_ = static_cast<std::int64_t>(file_->size().count);
    ::archive_read_set_callback_data(reader, this);
    ::archive_read_set_read_callback(reader, [](archive*, void* self, const void** bytes) -> la_ssize_t {
        return static_cast<ArchiveSource*>(self)->read(bytes);
    });
    ::archive_read_set_seek_callback(reader,
                                     [](archive*, void* self, la_int64_t distance, int from) -> la_int64_t {
                                         return static_cast<ArchiveSource*>(self)->seek(distance, from);
                                     });
    return ::archive_read_open1(reader) == ARCHIVE_OK;
}

void ArchiveSource::throw_if_failed() const {
    if (failure_) {
        std::rethrow_exception(failure_);
    }
}

std::int64_t ArchiveSource::read(const void** bytes) noexcept {
    try {
        const auto count =
            static_cast<std::int64_t>(file_->read_at(static_cast<std::uint64_t>(offset_), buffer_));
        offset_ += count;
        *bytes = buffer_.data();
        return count;
    } catch (...) {
        failure_ = std::current_exception();  // It cannot pass through C.
        return ARCHIVE_FATAL;
    }
}

std::int64_t ArchiveSource::seek(std::int64_t distance, int from) noexcept {
    std::int64_t start = 0;
    if (from != SEEK_SET) {
        start = from == SEEK_END ? size_ : offset_;
    }
    // The distance comes from the archive, so a place outside the file is damage.
    if (distance < -start || distance > size_ - start) {
        return ARCHIVE_FATAL;
    }
    offset_ = start + distance;
    return offset_;
}

}  // namespace judge
