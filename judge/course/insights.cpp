#include "judge/course/insights.hpp"

#include "judge/base/sha256.hpp"
#include "judge/base/words.hpp"
#include "judge/languages/compile_errors.hpp"

namespace judge {
namespace {

constexpr std::size_t fewest_in_consensus = 3;
constexpr double least_share_in_consensus = 0.25;

/// The first error's own words, without its place.
std::string gist_of(const std::string& error_text) {
    for (const std::string& line : split(first_error_in(error_text).text, '\n')) {
        if (const std::size_t error = line.find("rror"); error != std::string::npos) {
            std::string gist = line.substr(error);
            std::erase_if(gist, is_digit);
            return gist;
        }
    }
    return error_text;
}

/// Empty if there is no mistake.
std::string signature_of(const Judgement& judgement) {
    if (judgement.verdict == Verdict::compile_error) {
        return gist_of(judgement.message);
    }
    const TestResult* first = judgement.deciding_test();
    if (first == nullptr) {
        return "";
    }
    std::string signature;
    for (const TestResult& test : judgement.tests) {
        signature += words_for(test.verdict()).code;
    }
    if (first->diagnosis) {
        return signature.append(name_of(*first->diagnosis));
    }
    const bool is_wrong = first->verdict() == Verdict::wrong_answer && first->evidence;
    return signature + (is_wrong ? first->evidence->output_digest
                                 : first->crash.what.substr(0, first->crash.what.find(':')));
}

std::vector<Students> largest_first(const std::map<std::string, Students>& groups,
                                    const std::function<bool(const Students&)>& counts) {
    std::vector<Students> result;
    for (const auto& [key, students] : groups) {
        if (!key.empty() && counts(students)) {
            result.push_back(students);
        }
    }
    std::ranges::sort(result, [](const Students& left, const Students& right) {
        return std::pair(right.size(), left.front()) < std::pair(left.size(), right.front());
    });
    return result;
}

class InsightFinder {
public:
    InsightFinder(const Gradebook& book, const ClassResults& results, std::size_t task)
        : book_(book),
          results_(results),
          task_(task),
          outputs_(book.assignment.tasks[task].problem.tests.size()) {
        insights_.passed.resize(outputs_.size());
    }

    TaskInsights take() {
        for (std::size_t student = 0; student < book_.students.size(); ++student) {
            const ProblemScore& outcome = book_.students[student].scores[task_];
            if (outcome.work) {
                by_content_[outcome.work->content_digest].push_back(student);
            }
            if (outcome.work && outcome.has_judgement() &&
                outcome.work->state == StudentWork::State::judged) {
                add(student, results_.judgement_of(*outcome.work));
            }
        }
        const auto are_several = [&](const Students& students) { return submissions_among(students) > 1; };
        insights_.mistakes = largest_first(signatures_, are_several);
        insights_.identical = largest_first(by_content_, are_several);
        for (std::size_t test = 0; test < outputs_.size(); ++test) {
            const std::vector<Students> agreeing =
                largest_first(outputs_[test], [&](const Students& students) {
                    return static_cast<double>(students.size()) >=
                               least_share_in_consensus * static_cast<double>(insights_.ran) &&
                           submissions_among(students) >= fewest_in_consensus;
                });
            if (!agreeing.empty()) {
                insights_.consensus.push_back({.test = test, .students = agreeing.front()});
            }
        }
        std::ranges::stable_sort(insights_.consensus, std::greater(),
                                 [](const Consensus& each) { return each.students.size(); });
        return std::move(insights_);
    }

private:
    void add(std::size_t student, const Judgement& judgement) {
        const std::string signature = signature_of(judgement);
        signatures_[signature.empty() ? "" : sha256_hex(signature)].push_back(student);
        insights_.ran += judgement.verdict == Verdict::compile_error ? 0 : 1;
        for (std::size_t index = 0; index < judgement.tests.size(); ++index) {
            const TestResult& test = judgement.tests[index];
            insights_.passed[index] += test.verdict() == Verdict::accepted ? 1 : 0;
            if (test.verdict() == Verdict::wrong_answer && test.evidence &&
                !test.evidence->actual.lines.empty() && test.diagnosis != Diagnosis::no_output &&
                test.diagnosis != Diagnosis::printed_not_returned) {
                outputs_[index][test.evidence->output_digest].push_back(student);
            }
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
    const ClassResults& results_;
    std::size_t task_;
    std::vector<std::map<std::string, Students>> outputs_;
    std::map<std::string, Students> signatures_;
    std::map<std::string, Students> by_content_;
    TaskInsights insights_;
};

}  // namespace

std::vector<TaskInsights> insights_into(const Gradebook& book, const ClassResults& results) {
    std::vector<TaskInsights> insights;
    insights.reserve(book.assignment.tasks.size());
    for (std::size_t task = 0; task < book.assignment.tasks.size(); ++task) {
        insights.push_back(InsightFinder(book, results, task).take());
    }
    return insights;
}

}  // namespace judge
