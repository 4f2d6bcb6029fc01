#pragma once

#include <string>
#include <tuple>
#include <vector>

#include "judge/base/paths.hpp"
#include "judge/base/units.hpp"
#include "judge/model/doubt.hpp"

namespace judge {

struct ProgramFile {
    std::string name;  ///< Relative, and safe as a command's argument.
    std::string contents;
    std::string own_name;          ///< As its author knows it.
    bool is_from_problem = false;  ///< The problem adds it to every submission.
    bool is_not_compiled = false;  ///< By itself: another source includes it, or none uses it.
    std::string guessed_encoding;  ///< Only if the guess matters outside its comments.
};

/// All that a compiler sees of `files`, serialised as a list of pairs.
std::string names_and_contents(const std::vector<ProgramFile>& files);

/// A working copy of someone's source, ready to compile.
struct Program {
    fs::path origin;
    std::string language;
    Bytes size;                           ///< Of its files, as UTF-8.
    std::vector<ProgramFile> files;       ///< None if one is far over the limit that it was read with.
    std::vector<ProgramFile> data_files;  ///< Its author's files that are not code.
    std::string main_file;
    std::string main_class;
    std::string module_file;  ///< What calls and unit tests load.
    std::string module_class;
    bool keeps_its_names = false;             ///< The problem's files or tests may depend on them.
    bool is_library = false;                  ///< It need not have a main.
    std::vector<std::string> other_programs;  ///< Other programs in the submission, by their own names.
    std::vector<std::string> notes;           ///< What was fixed on the way.
    Doubts doubts;                            ///< They count only if it loses points.

    /// That of the first source that has one.
    [[nodiscard]] std::string guessed_encoding() const;

    /// A compiler's or a runtime's words, with the files called as their author knows them.
    [[nodiscard]] std::string in_own_names(std::string text) const;
};

}  // namespace judge
