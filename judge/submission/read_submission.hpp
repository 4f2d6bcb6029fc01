#pragma once

#include <set>
#include <string>
#include <vector>

#include "judge/languages/language.hpp"
#include "judge/model/limits.hpp"
#include "judge/model/problem.hpp"
#include "judge/model/program.hpp"
#include "judge/submission/collect_files.hpp"

namespace judge {

struct SubmissionRules {
    std::string language;                     ///< If empty, the extensions decide.
    std::vector<std::string> allowed;         ///< Ids of languages; none means all.
    Bytes size_limit = largest_source_limit;  ///< A source that is far larger is measured, but not read.
    std::string preferred_name;               ///< Of several programs, the one with this name is meant.
    std::string entry_point;                  ///< The file or class that starts it, whatever else could.
    std::map<std::string, std::vector<ProgramFile>> included;  ///< As in Problem.
    std::string encoding;                                      ///< As in Problem.
    bool has_input = true;   ///< Else a program that reads none is as likely as one that does.
    bool keeps_data = true;  ///< The files that are not code.

    bool has_own_build = false;  ///< These three are as in Problem.
    bool is_library = false;
    std::string module;
    std::set<std::string>
        names_in_tests;  ///< Those that the calls and unit tests use, and their files' names.

    /// Whether the problem has a file that takes this one's place.
    [[nodiscard]] bool is_provided(const fs::path& name, const Language& of_language) const;

    /// UTF-16 doubles a source, which must not count against it.
    [[nodiscard]] Bytes largest_read() const { return size_limit + size_limit + Bytes{2}; }
};

/// For a submission to `problem`. `language` may be empty.
SubmissionRules submission_rules(const Problem& problem, const std::string& language = "");

/// Makes a working copy of a source file, or of a folder or an archive of them; the original is never
/// changed. Throws InputError for what cannot be judged.
Program read_submission(const fs::path& path, const LanguageTable& table, const SubmissionRules& rules = {});

/// The same, for files that are already collected. Throws ValueError.
Program program_from(CollectedFiles collected, const LanguageTable& table, const SubmissionRules& rules);

/// A program that is the one file `text`.
Program program_from_text(const Language& language, const std::string& text);

}  // namespace judge
