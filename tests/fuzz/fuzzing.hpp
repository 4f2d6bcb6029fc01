// What the fuzz targets share. A target is a file NAME_fuzz.cpp that defines try_input. Its opening comments
// give scripts/fuzz patterns of files:
//
// - after "Seeds:", first inputs. A test gives its string literals, and a page its YAML blocks.
// - after "Words:", sources whose string literals make the dictionary.
#pragma once

#include <map>
#include <string>
#include <string_view>

#include "judge/base/errors.hpp"
#include "judge/base/paths.hpp"

namespace judge::fuzz {

/// Any exception that leaves it is a finding.
void try_input(std::string_view input);

/// Makes a broken promise a finding.
void require(bool is_kept, std::string_view promise);

/// Runs `read`, which may refuse its input with a `Refusal` and in no other way.
template <typename Refusal>
void may_refuse(const auto& read) {
    try {
        read();
    } catch (const Refusal& refusal) {
        require(*refusal.what() != '\0', "a refusal gives its reason");
    }
}

/// A folder that lasts as long as the process.
const fs::path& scratch();

/// Writes beneath scratch(), and returns the file's path.
fs::path put(const fs::path& name, std::string_view contents);

/// One input as several files: a line "== NAME" starts each. What comes before the first is called "".
std::map<std::string, std::string> files_in(std::string_view input);

}  // namespace judge::fuzz
