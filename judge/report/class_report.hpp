#pragma once

#include "judge/course/insights.hpp"
#include "judge/report/terminal.hpp"

namespace judge {

/// All that the reports on a class are made from.
struct ClassReport {
    const Gradebook& book;
    const ClassSnapshot& snapshot;
    std::vector<TaskInsights> insights;
    std::vector<ClassAudit> audits;
};

/// Takes a document piece by piece, since a large class's does not fit in memory.
using Sink = std::function<void(std::string_view)>;

void write_results_json(const ClassReport& report, const Sink& sink);

/// The same grades always give the same bytes.
std::string render_grades_csv(const Gradebook& book);
std::string render_suggested_map(const Gradebook& book);

/// A summary for the terminal. `written` pairs each file with what it is for.
std::string render_text(const ClassReport& report, const std::vector<std::vector<std::string>>& written,
                        const Terminal& terminal);

/// The part of it that matters after marking: how many have a grade, the warnings, and what to upload.
std::string render_standing(const Gradebook& book, const Terminal& terminal);

}  // namespace judge
