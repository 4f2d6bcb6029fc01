#include "judge/course/student_notes.hpp"

#include <fmt/format.h>

#include "judge/base/words.hpp"
#include "judge/feedback/advice.hpp"

namespace judge {
namespace {

std::vector<std::string> notes_on(const ProblemScore& outcome, const Student& student,
                                  const Assignment& assignment) {
    std::vector<std::string> notes;
    if (outcome.is_manual) {
        notes.emplace_back("marked by hand");
    } else if (outcome.status == Status::missing && student.status != Status::missing &&
               student.enrolment.submission) {
        notes.emplace_back("nothing handed in");
    } else if (outcome.score && !student.score) {
        notes.push_back(assignment.manual.empty()
                            ? "would score " + format_number(to_hundredths(*outcome.score))
                            : "the tests give " + format_number(to_hundredths(outcome.before_penalty)));
    }
    if (!outcome.work) {
        return notes;
    }
    if (outcome.work->diagnosis && !outcome.kept) {
        notes.push_back(fmt::format("diagnosis: {}", name_of(*outcome.work->diagnosis)));
    }
    for (const Doubt& doubt : outcome.work->doubts) {
        if (!outcome.doubts.contains(doubt) && outcome.work->share < 1) {
            notes.push_back("accepted doubt: " + doubt.cause);
        }
    }
    if (outcome.attempts > 1) {
        notes.push_back(
            fmt::format("attempt {} of {} counts, because it is the {}", outcome.number, outcome.attempts,
                        assignment.attempt == AttemptRule::best && outcome.score ? "best" : "last"));
    }
    if (const std::string late = describe(outcome.lateness);
        !late.empty() && !outcome.is_manual && !student.is_manual) {
        notes.push_back(late);
    }
    notes.insert(notes.end(), outcome.work->notes.begin(), outcome.work->notes.end());
    return notes;
}

/// Our messages give a cause, and after the last semicolon a fix.
Concern concern_in(Concern::Kind kind, const std::string& message, std::string_view other_way) {
    const std::size_t end = message.rfind("; ");
    if (end == std::string::npos) {
        return {.kind = kind,
                .cause = message,
                .step = fmt::format("Fix that and grade again, or {}.", other_way)};
    }
    return {.kind = kind,
            .cause = message.substr(0, end),
            .step = fmt::format("{}. Or {}.", capitalised(message.substr(end + 2)), other_way)};
}

Concern concern_about(const ProblemScore& outcome, const std::string& trouble) {
    const bool is_ours = outcome.kept || outcome.status == Status::error;
    Concern concern = concern_in(is_ours ? Concern::Kind::our_failure : Concern::Kind::no_score, trouble,
                                 "set the score by hand");
    if (outcome.work && outcome.work->trouble_advises_student && !outcome.kept) {
        concern.step =
            "Get the right file from the student, put it in the download, and grade again. Or set the score "
            "by hand.";
    }
    return concern;
}

void add_concerns(Student& student, const Assignment& assignment) {
    const auto add = [&](const std::string& note, Concern concern) {
        student.notes.push_back(note);
        student.concerns.push_back(std::move(concern));
    };
    const auto prefix = [&](std::size_t task) {
        return student.scores.size() > 1 ? assignment.tasks[task].problem.id + ": " : "";
    };
    const Enrolment& enrolment = student.enrolment;
    if (!enrolment.review_reason.empty()) {
        add(enrolment.review_reason,
            concern_in(Concern::Kind::identity, enrolment.review_reason, "settle it in 'judge review'"));
    } else if (student.status == Status::needs_review &&
               std::ranges::all_of(student.scores, [](const ProblemScore& outcome) {
                   return outcome.status == Status::missing;
               })) {
        const std::string cause = "there are marks, but nothing was handed in";
        add(cause, {.kind = Concern::Kind::no_score,
                    .cause = cause,
                    .step = "Check that the marks are this student's. Then set the score by hand."});
    }
    for (std::size_t task = 0; task < student.scores.size(); ++task) {
        if (const ProblemScore& outcome = student.scores[task];
            !outcome.trouble.empty() && !outcome.is_manual) {
            add(prefix(task) + outcome.trouble, concern_about(outcome, prefix(task) + outcome.trouble));
        }
    }
    for (std::size_t task = 0; task < student.scores.size(); ++task) {
        for (const Doubt& doubt : student.scores[task].doubts) {
            const std::string cause =
                fmt::format("{}doubt ({}): {}", prefix(task), name_of(doubt.kind), doubt.cause);
            add(cause, {.kind = Concern::Kind::doubt,
                        .cause = cause,
                        .step = fmt::format("{} To let the score stand, accept the doubt in 'judge review'.",
                                            fix_for(doubt.kind)),
                        .doubt = doubt.kind});
        }
    }
    std::vector<std::string> unmarked;
    for (const ManualPart& part : assignment.manual) {
        if (!student.own.manual.contains(part.name) && student.status != Status::missing) {
            unmarked.push_back(part.name);
        }
    }
    if (!unmarked.empty()) {
        const std::string cause = "not marked yet: " + join(unmarked, ", ");
        add(cause, {.kind = Concern::Kind::unmarked,
                    .cause = cause,
                    .step = "Give the marks in 'judge review', or grade again with --marks FILE.csv."});
    }
}

}  // namespace

void add_notes(Student& student, const SheetRow* row, const Assignment& assignment) {
    if (!student.is_manual) {
        add_concerns(student, assignment);
    }
    std::vector<std::string>& notes = student.notes;
    student.attention = join(notes, ". ");
    notes.insert(notes.end(), student.enrolment.notes.begin(), student.enrolment.notes.end());
    if (student.is_manual) {
        notes.emplace_back("marked by hand");
    } else if (student.status == Status::missing) {
        notes.emplace_back("nothing handed in");
    }
    if (row != nullptr && row->is_draft && student.enrolment.submission) {
        notes.push_back(
            fmt::format("Moodle's status is '{}'", row->status.substr(0, row->status.find(" - "))));
    }
    if (row != nullptr && row->is_locked && student.score) {
        notes.emplace_back("the grade is locked in Moodle");
    }
    for (std::size_t task = 0; task < student.scores.size(); ++task) {
        for (const std::string& note : notes_on(student.scores[task], student, assignment)) {
            notes.push_back(student.scores.size() > 1 ? assignment.tasks[task].problem.id + ": " + note
                                                      : note);
        }
    }
    if (const double adjustment = student.own.adjustment();
        adjustment != 0 && student.score && !student.is_manual) {
        notes.push_back("adjusted by " + format_signed(adjustment));
    }
    if (!student.own.comment.empty()) {
        notes.push_back(join(split_words(student.own.comment), " "));
    }
}

}  // namespace judge
