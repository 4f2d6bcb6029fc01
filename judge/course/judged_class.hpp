#pragma once

#include "judge/course/earlier_results.hpp"
#include "judge/course/result_store.hpp"
#include "judge/course/student_work.hpp"
#include "judge/course/team_map.hpp"
#include "judge/lms/sheet.hpp"

namespace judge {

/// A student whose status or score is not what the last grading gave.
struct GradeChange {
    std::string id;
    std::string name;
    std::string from;
    std::string to;
    std::optional<double> old_score;
    std::optional<double> new_score;
};

/// All that one run of `grade` found, which no mark by hand can change. With the marks, it gives the grades.
/// It holds no judgements and no programs, since a class's need not fit in memory: ClassSnapshot has those.
struct JudgedClass {
    Assignment assignment;
    fs::path download;
    std::string download_name;
    std::vector<ClassEntry> files;
    ClassSubmissions submitted;
    std::optional<Sheet> sheet;
    TeamMap map;
    std::string map_name;
    fs::path overrides_from_folder;
    bool fills_comments = false;
    std::set<Doubt::Kind> accepted_doubts;

    std::vector<std::vector<StudentWork>> works_of_submission;
    std::map<std::string, EarlierStudent> earlier;  ///< Only those on whom we may have failed this time.
    std::vector<std::string> grading_warnings;
    std::optional<std::vector<GradeChange>> changes;  ///< Nothing the first time.

    Instant graded_at;
    std::string isolation;  ///< The weakest that a program ran under.
    std::set<std::string> workers;
    std::vector<Fingerprint> fingerprints;
    std::map<std::string, std::string> toolchains;
    std::set<std::string> keys;  ///< One for each distinct program.
    std::size_t programs_run = 0;
};

}  // namespace judge
