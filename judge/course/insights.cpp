#include "judge/course/insights.hpp"

namespace judge {
namespace {

constexpr std::size_t fewest_in_consensus = 3;
constexpr double least_share_in_consensus = 0.25;

void put_commonest_first(auto& groups, auto students_of) {
    std::ranges::stable_sort(
        groups,
        [](const Students& left, const Students& right) {
            return std::pair(right.size(), left.front()) < std::pair(left.size(), right.front());
        },
        students_of);
}

class InsightFinder {
public:
    InsightFinder(const Gradebook& book, const ClassSnapshot& snapshot, std::size_t task)
        : book_(book),
          snapshot_(snapshot),
          task_(task),
          outputs_(book.assignment.tasks[task].problem.tests.size()) {
        insights_.passed.resize(outputs_.size());
    }

    TaskInsights take() {
        for (std::size_t student = 0; student < book_.students.size(); ++student) {
            const ProblemScore& outcome = book_.students[student].scores[task_];
            if (outcome.work && !outcome.work->own_code_digest.empty()) {
                by_code_[outcome.work->own_code_digest].push_back(student);
            }
            if (outcome.work && outcome.has_judgement() &&
                outcome.work->state == StudentWork::State::judged) {
                add(student, snapshot_.judgement_of(*outcome.work));
            }
        }
        for (auto& [digest, students] : by_code_) {
            if (submissions_among(students) > 1) {
                insights_.identical.push_back(std::move(students));
            }
        }
        put_commonest_first(insights_.identical, std::identity());
        take_mistakes();
        for (std::size_t test = 0; test < outputs_.size(); ++test) {
            take_outputs(test);
        }
        std::ranges::stable_sort(insights_.consensus, std::greater(),
                                 [](const Consensus& each) { return each.students.size(); });
        return std::move(insights_);
    }

private:
    struct Output {
        Verdict verdict = Verdict::wrong_answer;
        bool could_be_right = false;
        std::string digest;

        friend auto operator<=>(const Output&, const Output&) = default;
    };

    void add(std::size_t student, const Judgement& judgement) {
        if (judgement.verdict == Verdict::compile_error) {
            const Symptom symptom = symptom_of_compile_error(judgement);
            mistakes_[symptom].students.push_back(student);
            insights_.compile_errors[symptom.error].push_back(student);
            return;
        }
        ++insights_.ran;
        for (std::size_t index = 0; index < judgement.tests.size(); ++index) {
            const TestResult& test = judgement.tests[index];
            insights_.passed[index] += test.verdict() == Verdict::accepted ? 1 : 0;
            if (test.verdict() == Verdict::skipped) {
                outputs_[index][{.verdict = Verdict::skipped}].push_back(student);
            } else if (test.verdict() != Verdict::accepted) {
                add_failure(student, index, test);
            }
        }
    }

    void add_failure(std::size_t student, std::size_t index, const TestResult& test) {
        const Symptom symptom = symptom_of(test, index);
        Mistake& mistake = mistakes_[symptom];
        if (mistake.students.empty() || mistake.students.back() != student) {
            mistake.students.push_back(student);
        }
        if (mistake.students.front() == student) {
            mistake.tests.push_back(index);
        }
        Output output{.verdict = test.verdict(), .digest = symptom.error};
        if (test.verdict() == Verdict::wrong_answer && test.evidence) {
            output.digest = test.evidence->output_digest;
            output.could_be_right = !test.evidence->actual.lines.empty() &&
                                    test.diagnosis != Diagnosis::no_output &&
                                    test.diagnosis != Diagnosis::printed_not_returned;
        }
        outputs_[index][output].push_back(student);
    }

    /// Wrong answers that the very same students give to several tests are one mistake.
    void take_mistakes() {
        std::map<Students, std::size_t> place_of_wrong_answer;
        std::vector<Mistake>& found = insights_.mistakes;
        for (auto& [symptom, mistake] : mistakes_) {
            if (submissions_among(mistake.students) < 2) {
                continue;
            }
            const std::size_t place =
                symptom.test ? place_of_wrong_answer.emplace(mistake.students, found.size()).first->second
                             : found.size();
            if (place < found.size()) {
                found[place].tests.push_back(mistake.tests.front());
            } else {
                found.emplace_back(std::move(mistake)).symptom = symptom;
            }
        }
        put_commonest_first(found, &Mistake::students);
    }

    void take_outputs(std::size_t test) {
        std::vector<WrongOutput>& groups = insights_.wrong_outputs.emplace_back();
        std::vector<Consensus> agreeing;
        for (auto& [output, students] : outputs_[test]) {
            if (output.could_be_right &&
                static_cast<double>(students.size()) >=
                    least_share_in_consensus * static_cast<double>(insights_.ran) &&
                submissions_among(students) >= fewest_in_consensus) {
                agreeing.push_back({.test = test, .students = students});
            }
            groups.push_back({.verdict = output.verdict, .students = std::move(students)});
        }
        put_commonest_first(groups, &WrongOutput::students);
        put_commonest_first(agreeing, &Consensus::students);
        if (!agreeing.empty()) {
            insights_.consensus.push_back(agreeing.front());
        }
    }

    /// A team's members share their files, and count once.
    [[nodiscard]] std::size_t submissions_among(const Students& students) const {
        std::set<std::size_t> first_entries;
        for (const std::size_t student : students) {
            if (const std::optional<StudentWork>& work = book_.students[student].scores[task_].work;
                work && !work->digest_of_entry.empty()) {
                first_entries.insert(work->digest_of_entry.begin()->first);
            }
        }
        return first_entries.size();
    }

    const Gradebook& book_;
    const ClassSnapshot& snapshot_;
    std::size_t task_;
    std::vector<std::map<Output, Students>> outputs_;
    std::map<Symptom, Mistake> mistakes_;
    std::map<std::string, Students> by_code_;
    TaskInsights insights_;
};

}  // namespace

std::vector<TaskInsights> insights_into(const Gradebook& book, const ClassSnapshot& snapshot) {
    std::vector<TaskInsights> insights;
    insights.reserve(book.assignment.tasks.size());
    for (std::size_t task = 0; task < book.assignment.tasks.size(); ++task) {
        insights.push_back(InsightFinder(book, snapshot, task).take());
    }
    return insights;
}

}  // namespace judge
