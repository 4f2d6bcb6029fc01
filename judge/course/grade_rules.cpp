#include "judge/course/grade_rules.hpp"

#include <fmt/format.h>

#include <ranges>
#include <span>

#include "judge/course/student_notes.hpp"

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
            outcome.before_penalty = task.points * work.share;
            outcome.score = outcome.before_penalty * (1 - lateness.penalty);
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
    outcome.before_penalty = task.points * earned.share;
    outcome.score = outcome.before_penalty * (1 - outcome.lateness.penalty);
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

/// The problems can have different penalties. Each then weighs as much as its points.
double penalty_on_manual_parts(const Student& student, const Assignment& assignment) {
    double weighted = 0;
    double points = 0;
    double highest = 0;
    for (std::size_t task = 0; task < student.scores.size(); ++task) {
        if (const ProblemScore& outcome = student.scores[task]; outcome.work) {
            weighted += outcome.lateness.penalty * assignment.tasks[task].points;
            points += assignment.tasks[task].points;
            highest = std::max(highest, outcome.lateness.penalty);
        }
    }
    return points > 0 ? weighted / points : highest;
}

Status status_of(const Student& student, bool has_points_by_hand) {
    const Status worst = std::ranges::max_element(student.scores, {}, &ProblemScore::status)->status;
    if (student.is_manual) {
        return Status::graded;
    }
    if (!student.enrolment.review_reason.empty() || worst > Status::missing) {
        return std::max(worst, Status::needs_review);
    }
    if (std::ranges::count(student.scores, Status::graded, &ProblemScore::status) > 0) {
        return Status::graded;
    }
    // The points may be in the wrong row, or for work that we were not given.
    return has_points_by_hand ? Status::needs_review : Status::missing;
}

void add_up(Student& student, const Assignment& assignment) {
    const Override& own = student.own;
    double manual = 0;
    for (const auto& [part, mark] : own.manual) {
        manual += mark;
    }
    double total = manual * (1 - penalty_on_manual_parts(student, assignment));
    double automatic = 0;
    for (const ProblemScore& outcome : student.scores) {
        automatic += outcome.before_penalty;
        total += outcome.score.value_or(0);
    }
    student.lost_by_lateness = automatic + manual - total;
    student.is_manual = own.score.has_value();
    student.status = status_of(student, manual > 0 || own.adjustment() > 0);
    student.verdict = verdict_of(student);
    student.lacks_only_marks = student.status == Status::graded && !student.is_manual &&
                               own.manual.size() < assignment.manual.size();
    if (student.lacks_only_marks) {
        student.status = Status::needs_review;
    } else if (student.status == Status::graded) {
        student.score = own.score.value_or(std::max(0.0, total + own.adjustment()));
    }
}

}  // namespace

Student GradeRules::grade(const Enrolment& enrolment, const Override& own,
                          const EarlierStudent* earlier) const {
    const SheetRow* row = enrolment.rows.empty() ? nullptr : &sheet->rows()[enrolment.rows.front()];
    const std::vector<StudentWork> none;
    const std::vector<StudentWork>& works =
        enrolment.submission ? works_of_submission[*enrolment.submission] : none;

    Student student{.enrolment = enrolment, .own = own};
    for (std::size_t index = 0; index < assignment.tasks.size(); ++index) {
        const Task& task = assignment.tasks[index];
        std::vector<ProblemScore> candidates;
        for (const StudentWork& work :
             works | std::views::filter([&](const StudentWork& each) { return each.task == index; })) {
            const std::vector<Attempt>& attempts = submitted.submissions[work.submission].attempts;
            const Attempt& attempt = attempts[work.attempt];
            ProblemScore& outcome = candidates.emplace_back(outcome_for(
                work, task, lateness_of(attempt, row, assignment.late, own.deadline), own.accepted_doubts));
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
            outcome.score = outcome.before_penalty = own.score_of_problem.at(task.problem.id);
            outcome.is_manual = true;
        }
        if (outcome.is_manual || own.score) {
            outcome.doubts.clear();
        }
    }
    add_up(student, assignment);
    add_notes(student, row, assignment);
    return student;
}

bool may_have_failed_on(const std::vector<StudentWork>& works) {
    return std::ranges::any_of(
        works, [](const StudentWork& work) { return is_our_failure(work) || work.compiler_was_stopped; });
}

}  // namespace judge
