// People's names. A name never joins a submission to a student: it only casts doubt on an id, or suggests a
// line for the teacher's map.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace judge {

enum class Agreement : std::uint8_t { none, part, full, unknown };

/// `full` if one name has all of the other's words, in any order; `unknown` if either is missing.
Agreement agreement_of(std::string_view left, std::string_view right);

/// How many more words the first name has.
std::ptrdiff_t surplus_of_words(std::string_view left, std::string_view right);

/// The same for "Quillen, Tova" and "tovaquillen".
std::string name_key(std::string_view name);

/// Whether it has a word such as "team" or "group".
bool sounds_like_a_team(std::string_view name);

/// Fit to be one part of a path on any system; never empty.
std::string as_file_name(std::string_view text);

}  // namespace judge
