// Quick ways to see that an output is right. Where they say no, the full comparison decides and finds the
// place.
#pragma once

#include "judge/base/descriptor.hpp"

namespace judge {

bool have_same_bytes(const Descriptor& left, const Descriptor& right);

/// `vector` falls back on `portable` where the processor lacks the instructions.
enum class Instructions : std::uint8_t { vector, portable };

/// The same words in the same order, whatever the whitespace.
bool have_same_words(const Descriptor& left, const Descriptor& right,
                     Instructions instructions = Instructions::vector);

}  // namespace judge
