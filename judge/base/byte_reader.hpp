#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

#include "judge/base/descriptor.hpp"

namespace judge {

/// Reads a file from front to back through a buffer of fixed size.
class ByteReader {
public:
    static constexpr std::size_t buffer_size = kilobytes(64).count;

    explicit ByteReader(const Descriptor& file, std::uint64_t offset = 0) : file_(file), offset_(offset) {}
    ByteReader(const ByteReader&) = delete;
    ByteReader& operator=(const ByteReader&) = delete;

    [[nodiscard]] const Descriptor& file() const { return file_; }
    [[nodiscard]] std::uint64_t offset() const { return offset_; }

    /// The bytes at hand: at least `wanted` of them, unless the file ends sooner. Valid until the next call.
    std::string_view peek(std::size_t wanted = 1) {
        if (unread_.size() < wanted && !exhausted_) {
            unread_ = {buffer_.data(), file_.read_at(offset_, buffer_)};
            exhausted_ = unread_.size() < buffer_.size();
        }
        return unread_;
    }

    bool at_end() { return peek().empty(); }

    /// `count` may not exceed what peek() gave.
    void skip(std::size_t count) {
        unread_.remove_prefix(count);
        offset_ += count;
    }

    template <typename Predicate>
    void skip_while(Predicate matches) {
        do {
            const std::string_view bytes = peek();
            skip(static_cast<std::size_t>(std::ranges::find_if_not(bytes, matches) - bytes.begin()));
        } while (unread_.empty() && !exhausted_);
    }

private:
    const Descriptor& file_;
    std::uint64_t offset_;
    std::string_view unread_;
    bool exhausted_ = false;
    std::array<char, buffer_size> buffer_;
};

}  // namespace judge
