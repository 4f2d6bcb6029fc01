// The parts of report.html.
#pragma once

#include "judge/report/class_report.hpp"
#include "judge/report/page/html.hpp"

namespace judge {

/// The sections above the table of students.
void add_overview(Element main, const ClassReport& report);

/// The section below it.
void add_record(Element main, const ClassReport& report);

/// One row of the table, with what it opens in a template. At most `room` of source is shown.
void add_student(Element table, std::size_t student, const ClassReport& report, Bytes room);

/// A failed test, with its input and both outputs side by side.
void add_failure(Element parent, const TestResult& test, const RunLimits& limits);

/// The compile error or the failure that decided the verdict, if there is one.
void add_first_failure(Element parent, const Judgement& judgement);

void add_badge(Element parent, const Student& student);

/// Each opens that student's row.
void add_link(Element parent, std::size_t student, const Gradebook& book);
void add_links(Element parent, const Students& students, const Gradebook& book);

void add_spread(Element parent, const Gradebook& book);
void add_pass_rates(Element parent, std::size_t task, const ClassReport& report);

Element add_section(Element main, std::string_view title, const std::string& id);

/// With the problem's name, if there are several.
std::string for_task(std::string_view title, std::size_t task, const Gradebook& book);

}  // namespace judge
