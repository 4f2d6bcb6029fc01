// The result of grading a class.
#pragma once

#include <algorithm>

#include "judge/course/earlier_results.hpp"
#include "judge/course/feedback_files.hpp"
#include "judge/course/lateness.hpp"
#include "judge/course/result_store.hpp"
#include "judge/course/status.hpp"
#include "judge/course/student_matching.hpp"
#include "judge/course/student_work.hpp"
#include "judge/model/scoring.hpp"

namespace judge {

/// One student on one problem.
struct ProblemScore {
    Status status = Status::missing;
    std::optional<Verdict> verdict;
    std::optional<double> score;      ///< After any late penalty.
    std::optional<StudentWork> work;  ///< The attempt that counts.
    std::size_t number = 0;           ///< Which attempt that is, from 1.
    std::size_t attempts = 0;
    Lateness lateness;
    bool is_manual = false;
    std::optional<EarnedScore> kept;  ///< The earlier score, kept because the judge failed this time.
    std::string trouble;              ///< Why it is not graded, or is kept.
    Doubts doubts;                    ///< Those that the teacher has not accepted.

    [[nodiscard]] bool has_judgement() const { return work && !work->key.empty() && !kept; }
};

struct Student {
    Enrolment enrolment;
    std::string file_name;  ///< For their feedback and their sources; unique in any letter case.
    Status status = Status::missing;
    std::optional<Verdict> verdict;
    std::optional<double> score;       ///< Only if graded.
    std::vector<ProblemScore> scores;  ///< One for each task.
    std::string comment;
    bool is_manual = false;
    std::string attention;         ///< Why the teacher should look; empty if there is no reason.
    bool has_only_doubts = false;  ///< They are all that needs attention.
    std::vector<std::string>
        notes;  ///< The reasons for attention first. None of them changes from one run to the next.
};

/// What became of one entry of the download.
struct EntryRecord {
    std::string path;
    std::vector<std::string> students;
    std::optional<Status> status;  ///< Nothing if it was ignored.
    std::string reason;
};

/// A student whose status or score is not what the last grading gave.
struct GradeChange {
    std::string id;
    std::string name;
    std::string from;
    std::string to;
    std::optional<double> old_score;
    std::optional<double> new_score;
};

/// It holds no judgements and no programs, since a class's need not fit in memory: ClassResults has those.
struct Gradebook {
    Assignment assignment;
    fs::path download;
    std::vector<ClassEntry> files;
    ClassSubmissions submitted;
    std::optional<Sheet> sheet;
    fs::path folder;
    fs::path overrides;
    fs::path map;
    bool fills_comments = false;

    std::vector<Student> students;
    std::vector<EntryRecord> entries;
    std::vector<std::string> warnings;
    std::map<Doubt, std::vector<std::size_t>> doubts;  ///< With the students who have each.
    std::vector<std::vector<std::string>> suggested_map;
    Sheet::Cells sheet_cells;
    std::map<std::string, FeedbackFile> feedback_files;
    std::optional<std::vector<GradeChange>> changes;  ///< Nothing the first time.

    std::string isolation;  ///< The weakest that a program ran under.
    std::set<std::string> workers;
    std::vector<Fingerprint> fingerprints;
    std::map<std::string, std::string> toolchains;
    std::set<std::string> keys;  ///< One for each distinct program.
    std::size_t programs_run = 0;

    [[nodiscard]] std::size_t count(Status status) const {
        return static_cast<std::size_t>(std::ranges::count(students, status, &Student::status));
    }
};

}  // namespace judge
