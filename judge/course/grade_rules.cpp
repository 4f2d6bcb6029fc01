#include "judge/course/grade_rules.hpp"

#include <fmt/format.h>

#include <ranges>
#include <span>

#include "judge/base/words.hpp"

namespace judge {
namespace {

bool is_our_failure(const StudentWork& work) {
    return work.state == StudentWork::State::failed || work.state == StudentWork::State::no_toolchain;
}

std::string first_line(const std::string& text) {
    return text.substr(0, text.find('\n'));
}

/// One attempt, with its lateness and the score that is left.
ProblemScore outcome_for(const StudentWork& work, const Task& task, const Lateness& lateness,
                         const std::set<Doubt::Kind>& accepted) {
    ProblemScore outcome{.work = work, .lateness = lateness, .trouble = first_line(work.trouble)};
    if (work.state == StudentWork::State::judged) {
        outcome.verdict = work.verdict;
        outcome.doubts = work.doubts;
        std::erase_if(outcome.doubts, [&](const Doubt& doubt) {
            return work.share == 1 || task.points == 0 || accepted.contains(doubt.kind);
        });
        if (work.share > 0 || outcome.doubts.empty()) {
            outcome.status = Status::graded;
            outcome.score = task.points * work.share * (1 - lateness.penalty);
        } else {
            outcome.status = Status::needs_review;
        }
    } else if (work.state == StudentWork::State::failed) {
        outcome.status = Status::error;
        outcome.verdict = Verdict::judge_error;
    } else {
        outcome.status = Status::needs_review;
    }
    return outcome;
}

/// The best; but an attempt that could not be judged might have been better, unless the best has all points.
ProblemScore best_of(const std::vector<ProblemScore>& scores, const Task& task) {
    const ProblemScore& best = *std::ranges::max_element(
        scores, {}, [](const ProblemScore& outcome) { return outcome.score.value_or(-1); });
    const ProblemScore& worst = *std::ranges::max_element(scores, {}, [](const ProblemScore& outcome) {
        return std::pair(outcome.work && is_our_failure(*outcome.work), outcome.status);
    });
    return best.score == task.points || worst.status == Status::graded ? best : worst;
}

/// If the judge failed, or a program that compiled before now takes its compiler too long.
void keep_earlier_score(ProblemScore& outcome, const EarnedScore& earned, const Task& task) {
    const bool is_same_program = outcome.work && outcome.work->digest == earned.digest;
    if (is_same_program && outcome.work->compiler_was_stopped && earned.verdict != Verdict::compile_error) {
        outcome.trouble = "the compiler was stopped";
    } else if (!outcome.work || !is_our_failure(*outcome.work)) {
        return;
    }
    if (!is_same_program) {
        outcome.lateness = {.kind = earned.late_penalty > 0 ? Lateness::Kind::late : Lateness::Kind::on_time,
                            .penalty = earned.late_penalty};
    }
    outcome.status = Status::graded;
    outcome.verdict = earned.verdict;
    outcome.score = task.points * earned.share * (1 - outcome.lateness.penalty);
    outcome.kept = earned;
    outcome.doubts.clear();
    outcome.trouble =
        fmt::format("the score {} is kept, because the judge failed this time: {}",
                    is_same_program ? "from the last grading" : "for an earlier submission", outcome.trouble);
}

/// The first that is not AC. A problem that was left out counts as skipped.
std::optional<Verdict> verdict_of(const Student& student) {
    if (student.status == Status::error) {
        return Verdict::judge_error;
    }
    if (student.status != Status::graded ||
        std::ranges::none_of(student.scores,
                             [](const ProblemScore& outcome) { return outcome.verdict.has_value(); })) {
        return std::nullopt;
    }
    const auto first = std::ranges::find_if(
        student.scores, [](const ProblemScore& outcome) { return outcome.verdict != Verdict::accepted; });
    return first == student.scores.end() ? Verdict::accepted : first->verdict.value_or(Verdict::skipped);
}

void add_up(Student& student, const Override& own) {
    const bool submitted_nothing = std::ranges::count(student.scores, Status::missing,
                                                      &ProblemScore::status) == std::ssize(student.scores);
    const Status worst = std::ranges::max_element(student.scores, {}, &ProblemScore::status)->status;
    student.is_manual = own.score.has_value();
    if (own.score ||
        (student.enrolment.review_reason.empty() && worst <= Status::missing && !submitted_nothing)) {
        double total = 0;
        for (const ProblemScore& outcome : student.scores) {
            total += outcome.score.value_or(0);
        }
        student.status = Status::graded;
        student.score = own.score.value_or(total);
    } else {
        student.status =
            student.enrolment.review_reason.empty() ? worst : std::max(worst, Status::needs_review);
    }
    student.verdict = verdict_of(student);
}

std::vector<std::string> notes_on(const ProblemScore& outcome, const Student& student,
                                  const Assignment& assignment) {
    std::vector<std::string> notes;
    if (outcome.is_manual) {
        notes.emplace_back("marked by hand");
    } else if (outcome.status == Status::missing && student.status != Status::missing &&
               student.enrolment.submission) {
        notes.emplace_back("nothing handed in");
    } else if (outcome.score && !student.score) {
        notes.push_back("would score " + format_number(to_hundredths(*outcome.score)));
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

void add_notes(Student& student, const SheetRow* row, const Assignment& assignment) {
    std::vector<std::string> reasons;
    std::vector<std::string> doubts;
    std::vector<std::string> remarks = student.enrolment.notes;
    if (student.is_manual) {
        remarks.emplace_back("marked by hand");
    } else if (!student.enrolment.review_reason.empty()) {
        reasons.push_back(student.enrolment.review_reason);
    } else if (student.status == Status::missing) {
        remarks.emplace_back("nothing handed in");
    }
    if (row != nullptr && row->is_draft && student.enrolment.submission) {
        remarks.push_back(
            fmt::format("Moodle's status is '{}'", row->status.substr(0, row->status.find(" - "))));
    }
    if (row != nullptr && row->is_locked && student.score) {
        remarks.emplace_back("the grade is locked in Moodle");
    }
    for (std::size_t task = 0; task < student.scores.size(); ++task) {
        const ProblemScore& outcome = student.scores[task];
        const std::string prefix = student.scores.size() > 1 ? assignment.tasks[task].problem.id + ": " : "";
        if (!outcome.trouble.empty() && !outcome.is_manual && !student.is_manual) {
            reasons.push_back(prefix + outcome.trouble);
        }
        for (const Doubt& doubt : outcome.doubts) {
            doubts.push_back(fmt::format("{}doubt ({}): {}", prefix, name_of(doubt.kind), doubt.cause));
        }
        for (const std::string& note : notes_on(outcome, student, assignment)) {
            remarks.push_back(prefix + note);
        }
    }
    if (!student.comment.empty()) {
        remarks.push_back(join(split_words(student.comment), " "));
    }
    student.has_only_doubts = reasons.empty() && !doubts.empty();
    reasons.insert(reasons.end(), doubts.begin(), doubts.end());
    student.attention = join(reasons, ". ");
    student.notes = std::move(reasons);
    student.notes.insert(student.notes.end(), remarks.begin(), remarks.end());
}

}  // namespace

Student GradeRules::grade(const Enrolment& enrolment, const EarlierStudent* earlier) const {
    const Override own =
        overrides.of_student.contains(enrolment.id) ? overrides.of_student.at(enrolment.id) : Override();
    const SheetRow* row = enrolment.rows.empty() ? nullptr : &sheet->rows()[enrolment.rows.front()];
    const std::vector<StudentWork> none;
    const std::vector<StudentWork>& works =
        enrolment.submission ? works_of_submission[*enrolment.submission] : none;

    Student student{.enrolment = enrolment, .comment = own.comment};
    for (std::size_t index = 0; index < assignment.tasks.size(); ++index) {
        const Task& task = assignment.tasks[index];
        std::vector<ProblemScore> candidates;
        for (const StudentWork& work :
             works | std::views::filter([&](const StudentWork& each) { return each.task == index; })) {
            const std::vector<Attempt>& attempts = submitted.submissions[work.submission].attempts;
            const Attempt& attempt = attempts[work.attempt];
            ProblemScore& outcome = candidates.emplace_back(outcome_for(
                work, task, lateness_of(attempt, row, assignment.late, own.deadline), accepted_doubts));
            outcome.attempts =
                static_cast<std::size_t>(std::ranges::count(attempts, attempt.exercise, &Attempt::exercise));
            outcome.number =
                1 + static_cast<std::size_t>(std::ranges::count(std::span(attempts).first(work.attempt),
                                                                attempt.exercise, &Attempt::exercise));
        }

        ProblemScore& outcome =
            student.scores.emplace_back(candidates.empty() ? ProblemScore() : best_of(candidates, task));
        if (earlier != nullptr && earlier->earned.contains(task.problem.id)) {
            keep_earlier_score(outcome, earlier->earned.at(task.problem.id), task);
        }
        if (own.score_of_problem.contains(task.problem.id)) {
            outcome.status = Status::graded;
            outcome.score = own.score_of_problem.at(task.problem.id);
            outcome.is_manual = true;
        }
        if (outcome.is_manual || own.score) {
            outcome.doubts.clear();
        }
    }
    add_up(student, own);
    add_notes(student, row, assignment);
    return student;
}

bool GradeRules::failed_on(const Enrolment& enrolment) const {
    return enrolment.submission &&
           std::ranges::any_of(works_of_submission[*enrolment.submission], [](const StudentWork& work) {
               return is_our_failure(work) || work.compiler_was_stopped;
           });
}

}  // namespace judge
