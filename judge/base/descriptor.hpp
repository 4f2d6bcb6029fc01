// An owned file descriptor, and reading and writing through one. Failures throw HostError.
#pragma once

#include <fcntl.h>

#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "judge/base/paths.hpp"
#include "judge/base/units.hpp"

namespace judge {

class Descriptor {
public:
    Descriptor() = default;
    explicit Descriptor(int number) : number_(number) {}
    Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
    Descriptor& operator=(Descriptor&& other) noexcept;
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor() { close(); }

    /// Negative when nothing is open.
    [[nodiscard]] int get() const { return number_; }
    [[nodiscard]] bool is_open() const { return number_ >= 0; }
    void close();
    [[nodiscard]] Descriptor duplicate() const;

    [[nodiscard]] Bytes size() const;

    /// Fills `buffer` from `offset`, less only at the end of the file. The file's position is not used.
    [[nodiscard]] std::size_t read_at(std::uint64_t offset, std::span<char> buffer) const;
    [[nodiscard]] std::string read_at(std::uint64_t offset, std::size_t most) const;
    [[nodiscard]] std::string read_all() const;

    void write(std::string_view bytes) const;

    /// Appends the whole of the regular file `source`.
    void write(const Descriptor& source) const;

private:
    int number_ = -1;
};

// Every descriptor made here closes on exec.

Descriptor open_file(const fs::path& path, int flags = O_RDONLY, mode_t mode = 0644);

/// A nameless file that lives in memory and can be sealed.
Descriptor memory_file(std::string_view contents = {});

struct Pipe {
    Descriptor reading;
    Descriptor writing;
};
Pipe make_pipe();

}  // namespace judge
