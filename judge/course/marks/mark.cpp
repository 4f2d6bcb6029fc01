#include "judge/course/marks/mark.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "judge/base/encoding.hpp"
#include "judge/base/errors.hpp"
#include "judge/base/words.hpp"
#include "judge/model/scoring.hpp"

namespace judge {
namespace {

using Warnings = std::vector<std::string>;

double parse_mark(const std::string& text, double most) {
    const double score = parse_number(text);
    if (score > most) {
        throw ValueError(fmt::format("{} is over the maximum; give 0 to {}", text, format_number(most)));
    }
    return score;
}

double parse_score(const std::string& name, const std::string& text, double most, Warnings& warnings) {
    const double score = parse_mark(text, most);
    if (trim(text).starts_with('+')) {
        warnings.push_back(
            fmt::format("'{0}: {1}' sets the score to {2}, and does not add {2} to it; "
                        "write the whole score, without the +, or use 'adjust'",
                        name, text, format_number(score)));
    }
    return score;
}

double parse_adjustment(const std::string& text, double most) {
    // Word processors and spreadsheets have minus signs of their own.
    const std::string plain(trim(replace_all(replace_all(text, "−", "-"), "–", "-")));
    const bool is_negative = plain.starts_with('-');
    const double amount = [&] {
        try {
            return parse_number(plain.substr(is_negative ? 1 : 0));
        } catch (const ValueError&) {
            throw ValueError(fmt::format("'{}' is not a number of points; write it like -1 or 0.5", text));
        }
    }();
    if (amount > most) {
        throw ValueError(fmt::format("{0} is more than the assignment is worth; give -{1} to {1}", text,
                                     format_number(most)));
    }
    return is_negative ? -amount : amount;
}

Instant parse_extension(const std::string& text, const LateRules& rules, Warnings& warnings) {
    if (!rules.deadline) {
        throw ValueError(
            "the assignment has no deadline to extend; grade with its assignment file, or remove this");
    }
    std::optional<TimeZone> zone = rules.zone;
    const bool is_a_date = std::ranges::count_if(text, is_digit) > 4;
    const Instant deadline = is_a_date ? parse_deadline(text, zone, &warnings)
                                       : rules.calendar.after(*rules.deadline, parse_period(text));
    if (deadline < *rules.deadline) {
        warnings.push_back(fmt::format(
            "'{}' is before the assignment's deadline, so it gives less time; check the date", text));
    }
    return deadline;
}

double points_of_problem(const std::string& id, const Assignment& assignment) {
    const auto task =
        std::ranges::find_if(assignment.tasks, [&](const Task& each) { return each.problem.id == id; });
    if (task == assignment.tasks.end()) {
        throw ValueError(fmt::format("the assignment has no problem called '{}'", id));
    }
    return task->points;
}

Doubt::Kind doubt_called(const std::string& name) {
    const auto* found = std::ranges::find(Doubt::names, name);
    if (found == Doubt::names.end()) {
        throw ValueError(fmt::format("there is no doubt called '{}'", name));
    }
    return static_cast<Doubt::Kind>(found - Doubt::names.begin());
}

}  // namespace

double Override::adjustment() const {
    double total = adjust;
    for (const Remark& remark : remarks) {
        total += remark.points;
    }
    return total;
}

std::string format_signed(double points) {
    return (points < 0 ? "-" : "+") + format_number(to_hundredths(std::abs(points)));
}

std::string name_of_mark(const std::string& key) {
    return key.starts_with(mark_key::remark) ? "points" : key.substr(key.find(':') + 1);
}

std::vector<std::string> apply_mark(const std::string& key, const Mark& mark, const Assignment& assignment,
                                    Override& own) {
    const std::string name = name_of_mark(key);
    const std::string& text = mark.text;
    Warnings warnings;
    if (key == mark_key::score) {
        own.score = parse_score(name, text, assignment.max_score(), warnings);
    } else if (key.starts_with(mark_key::problem)) {
        own.score_of_problem[name] = parse_score(name, text, points_of_problem(name, assignment), warnings);
    } else if (key.starts_with(mark_key::manual)) {
        own.manual[name] = parse_mark(text, assignment.part_called(name).points);
    } else if (key == mark_key::adjust) {
        own.adjust = parse_adjustment(text, assignment.max_score());
    } else if (key == mark_key::comment) {
        own.comment = trim(own.comment + "\n\n" + with_unix_newlines(text));
    } else if (key == mark_key::extension) {
        own.deadline = parse_extension(text, assignment.late, warnings);
    } else if (key.starts_with(mark_key::remark)) {
        own.remarks.push_back(
            {.key = key,
             .mark = mark,
             .points = mark.points.empty() ? 0 : parse_adjustment(mark.points, assignment.max_score())});
    } else if (key.starts_with(mark_key::accept)) {
        own.accepted_doubts.insert(doubt_called(name));
    } else if (key != mark_key::submission) {
        throw ValueError(fmt::format("there is no mark called '{}'", key));
    }
    return warnings;
}

void require_valid_mark(const std::string& key, const Mark& mark, const Assignment& assignment) {
    Override unused;
    if (const Warnings warnings = apply_mark(key, mark, assignment, unused); !warnings.empty()) {
        throw ValueError(warnings.front());
    }
}

}  // namespace judge
