// What the terminal and the page both say about a class. None of it is made printable yet.
#pragma once

#include "judge/report/class_report.hpp"

namespace judge {

/// "Sample Student (4711)"
std::string name_and_id(const std::string& name, const std::string& id);

std::string format_score(const std::optional<double>& score);

/// "Moodle download", "folder of submissions"
std::string describe_download(Platform platform);

/// "87.5 to 100", "missing to 40"
std::string describe(const GradeChange& move);

std::string describe(const Consensus& consensus, const Task& task, const TaskInsights& insights);
std::string describe(const ClassAudit& audit, const Gradebook& book);

/// With the ids that it is about.
std::string describe(const Warning& warning);

/// What adds up to a grade, each with its amount. Nothing if the grade was set as a whole.
std::vector<std::pair<std::string, std::string>> terms_of_grade(const Student& student,
                                                                const Assignment& assignment);

struct Spread {
    double mean = 0;
    double median = 0;
    std::size_t full_scores = 0;
};

/// Nothing if nobody is graded.
std::optional<Spread> spread_of(const Gradebook& book);

/// All doubts of one kind in a class.
struct DoubtSummary {
    std::string title;
    std::vector<std::string> causes;  ///< Each with its students, the commonest first.
    std::string advice;
};

std::vector<DoubtSummary> summarise_doubts(const Gradebook& book);

}  // namespace judge
