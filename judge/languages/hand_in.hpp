#pragma once

#include <string>

#include "judge/languages/language.hpp"
#include "judge/model/program.hpp"

namespace judge {

/// Makes a working copy of a source file, or of a folder of them; the original is never changed. The language
/// comes from the extensions unless `language_id` is given. Sources larger than `most` in all are measured
/// but not read. Throws InputError for what cannot be judged.
Program read_hand_in(const fs::path& path, const LanguageTable& table, const std::string& language_id,
                     Bytes most);

/// A program that is the one file `text`.
Program program_from_text(const Language& language, const std::string& text);

}  // namespace judge
