// The legacy encodings as data. tabulate.cpp writes it, and iconv.cpp reads it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

namespace judge::static_libc {

constexpr std::size_t longest_sequence = 4;

/// Consecutive byte sequences, each read as a big-endian number, that stand for consecutive characters.
struct CodeRun {
    std::uint32_t first_sequence;
    std::uint32_t first_character;
    std::uint32_t length;
};

struct CodeTable {
    std::string_view encoding;
    std::span<const CodeRun> runs;  ///< In ascending order.
};

std::span<const CodeTable> code_tables();

}  // namespace judge::static_libc
