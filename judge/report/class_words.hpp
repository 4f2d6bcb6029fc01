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

/// The students who need attention, starting with those on whom the judge failed.
Students needing_attention(const Gradebook& book);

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
