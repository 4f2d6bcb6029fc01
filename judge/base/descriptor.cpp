#include "judge/base/descriptor.hpp"

#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>

#include "judge/base/errors.hpp"

namespace judge {
namespace {

constexpr std::size_t chunk_size = kilobytes(64).count;

}  // namespace

Descriptor& Descriptor::operator=(Descriptor&& other) noexcept {
    if (this != &other) {
        close();
        number_ = std::exchange(other.number_, -1);
    }
    return *this;
}

void Descriptor::close() {
    if (is_open()) {
        ::close(std::exchange(number_, -1));
    }
}

Descriptor Descriptor::duplicate() const {
    return Descriptor(checked(::fcntl(number_, F_DUPFD_CLOEXEC, 0), "open a file again"));
}

Bytes Descriptor::size() const {
    struct stat status{};
    checked(::fstat(number_, &status), "find a file's size");
    return {static_cast<std::uint64_t>(status.st_size)};
}

std::size_t Descriptor::read_at(std::uint64_t offset, std::span<char> buffer) const {
    std::size_t filled = 0;
    while (filled < buffer.size()) {
        const std::span<char> room = buffer.subspan(filled);
        const auto position = static_cast<off_t>(offset + filled);
        const ssize_t count = TEMP_FAILURE_RETRY(::pread(number_, room.data(), room.size(), position));
        if (checked(count, "read a file") == 0) {
            break;
        }
        filled += static_cast<std::size_t>(count);
    }
    return filled;
}

std::string Descriptor::read_at(std::uint64_t offset, std::size_t most) const {
    std::string bytes(most, '\0');
    bytes.resize(read_at(offset, bytes));
    return bytes;
}

std::string Descriptor::read_all() const {
    // Files in /proc claim to be empty, so the size is only a first guess.
    std::string bytes;
    std::size_t wanted = size().count + kilobytes(4).count;
    while (true) {
        const std::size_t start = bytes.size();
        bytes.resize(start + wanted);
        const std::size_t count = read_at(start, std::span(bytes).subspan(start));
        if (count < wanted) {
            bytes.resize(start + count);
            return bytes;
        }
        wanted = chunk_size;
    }
}

void Descriptor::write(std::string_view bytes) const {
    while (!bytes.empty()) {
        const ssize_t count = TEMP_FAILURE_RETRY(::write(number_, bytes.data(), bytes.size()));
        bytes.remove_prefix(static_cast<std::size_t>(checked(count, "write a file")));
    }
}

void Descriptor::write(const Descriptor& source) const {
    std::array<char, chunk_size> chunk;
    std::size_t count = chunk.size();
    for (std::uint64_t offset = 0; count == chunk.size(); offset += count) {
        count = source.read_at(offset, chunk);
        write(std::string_view(chunk.data(), count));
    }
}

Descriptor open_file(const fs::path& path, int flags, mode_t mode) {
    return Descriptor(checked(::open(path.c_str(), flags | O_CLOEXEC, mode), "open", path.native()));
}

Descriptor memory_file(std::string_view contents) {
    Descriptor file(
        checked(::memfd_create("data", MFD_CLOEXEC | MFD_ALLOW_SEALING), "make a file in memory"));
    file.write(contents);
    return file;
}

Pipe make_pipe() {
    std::array<int, 2> ends{};
    checked(::pipe2(ends.data(), O_CLOEXEC), "make a pipe");
    return {.reading = Descriptor(ends[0]), .writing = Descriptor(ends[1])};
}

}  // namespace judge
