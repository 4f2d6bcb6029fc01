// What the last grading left in results.json.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "judge/base/paths.hpp"
#include "judge/model/verdict.hpp"

namespace judge {

/// The format of results.json, and so of a grading folder.
constexpr int grading_format = 1;

/// A score that a program earned.
struct EarnedScore {
    Verdict verdict = Verdict::judge_error;
    double share = 0;
    double late_penalty = 0;
    std::string digest;    ///< Of the program.
    std::string run;       ///< As JSON.
    std::string feedback;  ///< As the student got it.
};

struct EarlierStudent {
    std::string name;
    std::string status;
    std::optional<double> score;
    std::map<std::string, EarnedScore> earned;  ///< By problem.
};

struct EarlierResults {
    std::vector<std::string> problems;
    fs::path overrides;
    std::string sheet;  ///< The file's name; empty if there was none.
    std::string map;    ///< Likewise.
    bool filled_comments = false;
    std::map<std::string, EarlierStudent> students;
};

/// Empty if there is no such file. Only the students in `in_full` get their `earned`, which can be large.
/// Throws InputError.
EarlierResults read_earlier_results(const fs::path& file, const std::set<std::string>& in_full = {});

}  // namespace judge
