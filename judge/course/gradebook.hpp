// The result of grading a class.
#pragma once

#include <algorithm>

#include "judge/course/feedback_files.hpp"
#include "judge/course/judged_class.hpp"
#include "judge/course/lateness.hpp"
#include "judge/course/marks/mark.hpp"
#include "judge/course/status.hpp"
#include "judge/course/student_matching.hpp"
#include "judge/model/scoring.hpp"

namespace judge {

/// One student on one problem.
struct ProblemScore {
    Status status = Status::missing;
    std::optional<Verdict> verdict;
    std::optional<double> score;  ///< After any late penalty.
    double before_penalty = 0;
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

/// A reason for the teacher to look at a student.
struct Concern {
    /// The most urgent first.
    enum class Kind : std::uint8_t { our_failure, identity, no_score, doubt, unmarked };

    Kind kind = Kind::our_failure;
    std::string cause;
    std::string step;  ///< What the teacher can do next, as sentences.
    std::optional<Doubt::Kind> doubt;

    friend auto operator<=>(const Concern&, const Concern&) = default;
};

struct Student {
    Enrolment enrolment;
    Override own;                           ///< Their marks by hand.
    std::vector<std::string> unused_marks;  ///< Why, for each.
    std::string file_name;  ///< For their feedback and their sources; unique in any letter case.
    Status status = Status::missing;
    std::optional<Verdict> verdict;
    std::optional<double> score;       ///< Only if graded.
    std::vector<ProblemScore> scores;  ///< One for each task.
    double lost_by_lateness = 0;
    bool is_manual = false;
    bool lacks_only_marks = false;  ///< With those, they would have a grade.
    std::vector<Concern> concerns;
    std::string attention;  ///< The same in one text; empty if there are none.
    std::vector<std::string>
        notes;  ///< First one for each concern. None of them changes from one run to the next.

    /// If so, the teacher has dealt with a zero from the tests. A deduction does not show that.
    [[nodiscard]] bool has_override_for_zero() const { return is_manual || own.adjustment() > 0; }
    [[nodiscard]] bool has_comments() const { return !own.comment.empty() || !own.remarks.empty(); }
};

/// Indices into the gradebook's students.
using Students = std::vector<std::size_t>;

struct Warning {
    std::string text;
    std::vector<std::string> ids;     ///< Of the students that it is about, if it ends in a list of them.
    std::vector<std::string> causes;  ///< One for each of them, or none.
    std::string step;                 ///< Unless the text gives one.
};

/// What became of one entry of the download.
struct EntryRecord {
    std::string path;
    std::vector<std::string> students;
    std::optional<Status> status;  ///< Nothing if it was ignored.
    std::string reason;
};

struct Gradebook : JudgedClass {
    fs::path folder;
    fs::path overrides;

    std::vector<Student> students;
    std::vector<std::size_t> unmatched;  ///< As in MatchedStudents.
    std::vector<std::vector<std::string>> suggested_map;

    std::vector<EntryRecord> entries;
    std::vector<Warning> warnings;
    std::map<Doubt, Students> doubts;
    Sheet::Cells sheet_cells;
    std::map<std::string, FeedbackFile> feedback_files;

    [[nodiscard]] std::size_t count(Status status) const {
        return static_cast<std::size_t>(std::ranges::count(students, status, &Student::status));
    }
};

}  // namespace judge
