// What a person can set for one student. The overrides, a table of marks and the review page all go through
// here.
#pragma once

#include "judge/course/assignment.hpp"

namespace judge {

/// A value as it was typed. Only a remark has more than its text. An empty one is not set.
struct Mark {
    std::string text;
    std::string points;
    std::string problem;
    std::string file;
    int line = 0;
    std::string code;  ///< That line, as it was then.

    bool operator==(const Mark&) const = default;
    [[nodiscard]] bool is_set() const { return *this != Mark(); }
};

/// One of a student's many comments. It can be about a line, and can add or take points.
struct Remark {
    std::string key;
    Mark mark;
    double points = 0;

    bool operator==(const Remark&) const = default;
};

/// The sum of one student's marks.
struct Override {
    int line = 0;
    std::optional<double> score;
    std::map<std::string, double> score_of_problem;
    std::string comment;
    std::optional<Instant> deadline;  ///< In place of the assignment's.
    std::map<std::string, double> manual;
    double adjust = 0;
    std::vector<Remark> remarks;
    std::set<Doubt::Kind> accepted_doubts;

    /// With the points of the remarks.
    [[nodiscard]] double adjustment() const;
};

/// The names that marks are stored under. Those that end in a colon are followed by a name.
namespace mark_key {
constexpr const char* score = "score";
constexpr const char* problem = "problem:";
constexpr const char* manual = "manual:";
constexpr const char* adjust = "adjust";
constexpr const char* comment = "comment";
constexpr const char* extension = "extension";
constexpr const char* remark = "remark:";
constexpr const char* accept = "accept:";         ///< A kind of doubt.
constexpr const char* submission = "submission";  ///< The label of one that was matched to nobody.
}  // namespace mark_key

/// "+1", "-0.5"
std::string format_signed(double points);

/// For a message: "style" for "manual:style".
std::string name_of_mark(const std::string& key);

/// Returns warnings about what the writer may have meant. Throws ValueError, and then changes nothing.
std::vector<std::string> apply_mark(const std::string& key, const Mark& mark, const Assignment& assignment,
                                    Override& own);

/// The same check, for someone who can still correct the mark: a warning throws too.
void require_valid_mark(const std::string& key, const Mark& mark, const Assignment& assignment);

}  // namespace judge
