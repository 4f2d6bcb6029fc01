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
ProblemScore mark_for(const StudentWork& work, const Task& task, const Lateness& lateness) {
    ProblemScore mark{.work = work, .lateness = lateness, .trouble = first_line(work.trouble)};
    if (work.state == StudentWork::State::judged) {
        mark.status = Status::graded;
        mark.verdict = work.verdict;
        mark.score = task.points * work.share * (1 - lateness.penalty);
    } else if (work.state == StudentWork::State::failed) {
        mark.status = Status::error;
        mark.verdict = Verdict::judge_error;
    } else {
        mark.status = Status::needs_review;
    }
    return mark;
}

/// The best; but an attempt that could not be judged might have been better, unless the best is full marks.
ProblemScore best_of(const std::vector<ProblemScore>& scores, const Task& task) {
    const ProblemScore& best = *std::ranges::max_element(
        scores, {}, [](const ProblemScore& mark) { return mark.score.value_or(-1); });
    const ProblemScore& worst = *std::ranges::max_element(scores, {}, [](const ProblemScore& mark) {
        return std::pair(mark.work && is_our_failure(*mark.work), mark.status);
    });
    return best.score == task.points || worst.status == Status::graded ? best : worst;
}

/// If the judge failed, or a program that compiled before now takes its compiler too long.
void keep_earlier_mark(ProblemScore& mark, const EarnedScore& earned, const Task& task) {
    const bool is_same_program = mark.work && mark.work->digest == earned.digest;
    if (is_same_program && mark.work->compiler_was_stopped && earned.verdict != Verdict::compile_error) {
        mark.trouble = "the compiler was stopped";
    } else if (!mark.work || !is_our_failure(*mark.work)) {
        return;
    }
    if (!is_same_program) {
        mark.lateness = {.kind = earned.late_penalty > 0 ? Lateness::Kind::late : Lateness::Kind::on_time,
                         .penalty = earned.late_penalty};
    }
    mark.status = Status::graded;
    mark.verdict = earned.verdict;
    mark.score = task.points * earned.share * (1 - mark.lateness.penalty);
    mark.kept = earned;
    mark.trouble =
        fmt::format("the mark {} stands, since the judge failed this time: {}",
                    is_same_program ? "from the last grading" : "for an earlier hand-in", mark.trouble);
}

/// The first that is not AC. A problem that was left out counts as skipped.
std::optional<Verdict> verdict_of(const Student& student) {
    if (student.status == Status::error) {
        return Verdict::judge_error;
    }
    if (student.status != Status::graded ||
        std::ranges::none_of(student.scores,
                             [](const ProblemScore& mark) { return mark.verdict.has_value(); })) {
        return std::nullopt;
    }
    const auto first = std::ranges::find_if(
        student.scores, [](const ProblemScore& mark) { return mark.verdict != Verdict::accepted; });
    return first == student.scores.end() ? Verdict::accepted : first->verdict.value_or(Verdict::skipped);
}

void add_up(Student& student, const Override& own) {
    const bool handed_in_nothing = std::ranges::count(student.scores, Status::missing,
                                                      &ProblemScore::status) == std::ssize(student.scores);
    const Status worst = std::ranges::max_element(student.scores, {}, &ProblemScore::status)->status;
    student.is_manual = own.score.has_value();
    if (own.score ||
        (student.enrolment.review_reason.empty() && worst <= Status::missing && !handed_in_nothing)) {
        double total = 0;
        for (const ProblemScore& mark : student.scores) {
            total += mark.score.value_or(0);
        }
        student.status = Status::graded;
        student.score = own.score.value_or(total);
    } else {
        student.status =
            student.enrolment.review_reason.empty() ? worst : std::max(worst, Status::needs_review);
    }
    student.verdict = verdict_of(student);
}

std::vector<std::string> notes_on(const ProblemScore& mark, const Student& student,
                                  const Assignment& assignment) {
    std::vector<std::string> notes;
    if (mark.is_manual) {
        notes.emplace_back("marked by hand");
    } else if (mark.status == Status::missing && student.status != Status::missing &&
               student.enrolment.submission) {
        notes.emplace_back("nothing handed in");
    } else if (mark.score && !student.score) {
        notes.push_back("would score " + format_number(to_hundredths(*mark.score)));
    }
    if (!mark.work) {
        return notes;
    }
    if (mark.work->diagnosis && !mark.kept) {
        notes.push_back(fmt::format("diagnosis: {}", name_of(*mark.work->diagnosis)));
    }
    if (mark.attempts > 1) {
        notes.push_back(fmt::format("attempt {} of {} counts, as the {}", mark.number, mark.attempts,
                                    assignment.attempt == AttemptRule::best && mark.score ? "best" : "last"));
    }
    if (const std::string late = describe(mark.lateness);
        !late.empty() && !mark.is_manual && !student.is_manual) {
        notes.push_back(late);
    }
    notes.insert(notes.end(), mark.work->notes.begin(), mark.work->notes.end());
    return notes;
}

void add_notes(Student& student, const Assignment& assignment) {
    std::vector<std::string> reasons;
    std::vector<std::string> remarks = student.enrolment.notes;
    if (student.is_manual) {
        remarks.emplace_back("marked by hand");
    } else if (!student.enrolment.review_reason.empty()) {
        reasons.push_back(student.enrolment.review_reason);
    } else if (student.status == Status::missing) {
        remarks.emplace_back("nothing handed in");
    }
    for (std::size_t task = 0; task < student.scores.size(); ++task) {
        const ProblemScore& mark = student.scores[task];
        const std::string prefix = student.scores.size() > 1 ? assignment.tasks[task].problem.id + ": " : "";
        if (!mark.trouble.empty() && !mark.is_manual && !student.is_manual) {
            reasons.push_back(prefix + mark.trouble);
        }
        for (const std::string& note : notes_on(mark, student, assignment)) {
            remarks.push_back(prefix + note);
        }
    }
    if (!student.comment.empty()) {
        remarks.push_back(join(split_words(student.comment), " "));
    }
    student.attention = join(reasons, ". ");
    student.notes = std::move(reasons);
    student.notes.insert(student.notes.end(), remarks.begin(), remarks.end());
}

}  // namespace

Student GradeRules::mark(const Enrolment& enrolment, const EarlierStudent* earlier) const {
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
            ProblemScore& mark = candidates.emplace_back(
                mark_for(work, task, lateness_of(attempt, row, assignment.late, own.deadline)));
            mark.attempts =
                static_cast<std::size_t>(std::ranges::count(attempts, attempt.exercise, &Attempt::exercise));
            mark.number =
                1 + static_cast<std::size_t>(std::ranges::count(std::span(attempts).first(work.attempt),
                                                                attempt.exercise, &Attempt::exercise));
        }

        ProblemScore& mark =
            student.scores.emplace_back(candidates.empty() ? ProblemScore() : best_of(candidates, task));
        if (earlier != nullptr && earlier->earned.contains(task.problem.id)) {
            keep_earlier_mark(mark, earlier->earned.at(task.problem.id), task);
        }
        if (own.score_of_problem.contains(task.problem.id)) {
            mark.status = Status::graded;
            mark.score = own.score_of_problem.at(task.problem.id);
            mark.is_manual = true;
        }
    }
    add_up(student, own);
    add_notes(student, assignment);
    return student;
}

bool GradeRules::failed_on(const Enrolment& enrolment) const {
    return enrolment.submission &&
           std::ranges::any_of(works_of_submission[*enrolment.submission], [](const StudentWork& work) {
               return is_our_failure(work) || work.compiler_was_stopped;
           });
}

}  // namespace judge
