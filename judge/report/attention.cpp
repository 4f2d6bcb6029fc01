#include "judge/report/attention.hpp"

#include <fmt/format.h>

#include <ranges>

#include "judge/base/words.hpp"

namespace judge {
namespace {

using IdsByCause = std::map<std::string, std::vector<std::string>>;

std::vector<Attention::Case> commonest_first(const IdsByCause& ids_by_cause) {
    std::vector<Attention::Case> cases;
    for (const auto& [cause, ids] : ids_by_cause) {
        cases.push_back({.cause = cause, .ids = ids});
    }
    std::ranges::stable_sort(cases, std::greater(),
                             [](const Attention::Case& each) { return each.ids.size(); });
    return cases;
}

void add_concerns(const Gradebook& book, std::vector<Attention>& list) {
    constexpr std::array titles = {"judge failed", "It is not certain whose work this is",
                                   "There is no score", "The lost points may not be the student's fault",
                                   "Marks by hand are missing"};
    std::map<Concern, IdsByCause> groups;
    for (const Student& student : book.students) {
        for (Concern concern : student.concerns) {
            const std::string cause = std::exchange(concern.cause, "");
            groups[concern][cause].push_back(student.enrolment.id);
        }
    }
    for (const auto& [concern, ids_by_cause] : groups) {
        list.push_back({.title = titles[static_cast<std::size_t>(concern.kind)],
                        .holds_grades_back = true,
                        .cases = commonest_first(ids_by_cause),
                        .step = concern.step,
                        .doubt = concern.doubt});
    }
}

void add_compile_errors(const ClassReport& report, std::vector<Attention>& list) {
    IdsByCause zeros;
    for (std::size_t task = 0; task < report.insights.size(); ++task) {
        const std::string prefix =
            report.insights.size() > 1 ? report.book.assignment.tasks[task].problem.id + ": " : "";
        for (const auto& [error, students] : report.insights[task].compile_errors) {
            for (const std::size_t index : students) {
                const Student& student = report.book.students[index];
                if (student.scores[task].score == 0.0 && !student.scores[task].is_manual &&
                    !student.has_override_for_zero()) {
                    zeros[prefix + error].push_back(student.enrolment.id);
                }
            }
        }
    }
    if (!zeros.empty()) {
        list.push_back({.title = "A program that does not compile scored 0",
                        .cases = commonest_first(zeros),
                        .step = "Read the error. If it is a small one, give points by hand, or repair the "
                                "file in the download and grade again."});
    }
}

Attention attention_for(const Warning& warning) {
    const std::size_t end = warning.ids.empty() ? std::string::npos : warning.text.rfind("; ");
    Attention attention{
        .title = capitalised(warning.text.substr(0, end)),
        .step = end == std::string::npos ? warning.step : capitalised(warning.text.substr(end + 2)) + "."};
    IdsByCause ids_by_cause;
    for (std::size_t index = 0; index < warning.ids.size(); ++index) {
        ids_by_cause[warning.causes.empty() ? "" : warning.causes[index]].push_back(warning.ids[index]);
    }
    attention.cases = commonest_first(ids_by_cause);
    return attention;
}

/// One wrong test, or one unclear sentence of the statement, often shows on many tests.
void add_consensus(std::size_t task, const ClassReport& report, std::vector<Attention>& list) {
    std::set<std::size_t> students;
    std::set<std::size_t> tests;
    for (const Consensus& consensus : report.insights[task].consensus) {
        students.insert(consensus.students.begin(), consensus.students.end());
        tests.insert(consensus.test);
    }
    if (tests.empty()) {
        return;
    }
    Attention::Case all;
    for (const std::size_t student : students) {
        all.ids.push_back(report.book.students[student].enrolment.id);
    }
    list.push_back(
        {.title =
             fmt::format("On {} of {}, many students print the same output, which is not the expected one",
                         counted(tests.size(), "test"), report.book.assignment.tasks[task].problem.id),
         .cases = {all},
         .step = "Check the tests and the statement. If a test is wrong, correct it and grade again.",
         .task = task,
         .tests = {tests.begin(), tests.end()}});
}

}  // namespace

std::vector<Attention> attention_in(const ClassReport& report) {
    std::vector<Attention> list;
    add_concerns(report.book, list);
    add_compile_errors(report, list);
    std::ranges::transform(report.book.warnings, std::back_inserter(list), attention_for);
    for (std::size_t task = 0; task < report.insights.size(); ++task) {
        add_consensus(task, report, list);
    }
    return list;
}

}  // namespace judge
