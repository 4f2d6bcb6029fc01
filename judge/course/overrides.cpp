#include "judge/course/overrides.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "judge/base/encoding.hpp"
#include "judge/base/errors.hpp"
#include "judge/base/words.hpp"
#include "judge/formats/yaml.hpp"

namespace judge {
namespace {

using yaml::Node;

constexpr int overrides_format = 1;

double parse_score(const Node& node, double most, Overrides& overrides) {
    const double score = parse_number(node.text());
    if (score > most) {
        throw ValueError(
            fmt::format("{} is over the maximum; give 0 to {}", node.text(), format_number(most)));
    }
    if (trim(node.text()).starts_with('+')) {
        overrides.warnings.push_back(
            describe({.file = overrides.file,
                      .line = node.line,
                      .message = fmt::format("'{0}: {1}' sets the score to {2}, and does not add {2} to it; "
                                             "write the whole score, without the +",
                                             node.key, node.text(), format_number(score))}));
    }
    return score;
}

Instant parse_extension(const std::string& text, const LateRules& rules, Overrides& overrides) {
    if (!rules.deadline) {
        throw ValueError(
            "the assignment has no deadline to extend; grade with its assignment file, or remove this");
    }
    std::optional<TimeZone> zone = rules.zone;
    const bool is_a_date = std::ranges::count_if(text, is_digit) > 4;
    return is_a_date ? parse_deadline(text, zone, &overrides.warnings)
                     : rules.calendar.after(*rules.deadline, parse_period(text));
}

Override read_override(const Node& entry, yaml::Document& document, const Assignment& assignment,
                       Overrides& overrides) {
    if (entry.kind == Node::Kind::scalar) {
        throw ValueError(
            fmt::format("the value needs a key, as in '{}: {{score: {}}}'", entry.key, entry.scalar));
    }
    Override result{.line = entry.line};
    yaml::Keys problems;
    for (const Task& task : assignment.tasks) {
        problems.emplace_back(task.problem.id, [&](const Node& node) {
            result.score_of_problem[node.key] = parse_score(node, task.points, overrides);
        });
    }
    document.read_keys(
        entry,
        {{"score",
          [&](const Node& node) { result.score = parse_score(node, assignment.max_score(), overrides); }},
         {"problems", [&](const Node& node) { document.read_keys(node, problems); }},
         {"comment", [&](const Node& node) { result.comment = trim(node.text()); }},
         {"extension", [&](const Node& node) {
              result.deadline = parse_extension(node.text(), assignment.late, overrides);
          }}});
    return result;
}

}  // namespace

Overrides read_overrides(const fs::path& file, const Assignment& assignment) {
    yaml::Document document = yaml::Document::load(file);
    document.require_format(overrides_format);
    Overrides overrides{.file = file};
    const auto read_student = [&](const Node& entry) {
        overrides.of_student[decode_name(entry.key)] = read_override(entry, document, assignment, overrides);
    };
    const auto read_accepted = [&](const Node& list) {
        for (const std::size_t kind : list.choices({Doubt::names.begin(), Doubt::names.end()})) {
            overrides.accepted_doubts.insert(static_cast<Doubt::Kind>(kind));
        }
    };
    document.read_keys(document.root(),
                       {{"format", [](const Node&) {}},
                        {"accept_doubts", read_accepted},
                        {"students", [&](const Node& node) { document.read_entries(node, read_student); }}});
    document.finish();
    return overrides;
}

std::string blank_overrides(const Assignment& assignment) {
    const Task& task = assignment.tasks.front();
    return fmt::format(
        R"(# Your own grades, comments and extensions, by the id in grades.csv. Grade again to apply them.
# A score is out of the assignment's points, now {}, whatever the sheet's maximum is.
# This file is yours: judge reads it every time, and never changes it.
format: 1
# accept_doubts: [missing-library]
students:
#  4711: {{score: {}, comment: "The file was damaged, so I graded it by hand."}}
#  4712: {{problems: {{{}: {}}}}}
{})",
        format_number(assignment.max_score()), format_number(assignment.max_score() * 0.8),
        yaml::in_quotes(task.problem.id), format_number(task.points / 2),
        assignment.late.deadline ? "#  4713: {extension: 2 days}\n" : "");
}

}  // namespace judge
