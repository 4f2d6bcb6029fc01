#include "judge/base/csv.hpp"
#include "judge/base/words.hpp"
#include "judge/report/class_report.hpp"
#include "judge/report/class_words.hpp"

namespace judge {

std::string render_grades_csv(const Gradebook& book) {
    const std::vector<Task>& tasks = book.assignment.tasks;
    std::vector<std::string> header = {"id", "name", "status", "verdict", "score", "max_score", "notes"};
    for (std::size_t task = 0; tasks.size() > 1 && task < tasks.size(); ++task) {
        header.push_back("score:" + tasks[task].problem.id);
    }
    for (const ManualPart& part : book.assignment.manual) {
        header.push_back(mark_key::manual + part.name);
    }
    std::string text = csv_line(header);
    for (const Student& student : book.students) {
        std::vector<std::string> cells = {
            student.enrolment.id,
            student.enrolment.name,
            std::string(name_of(student.status)),
            std::string(student.verdict ? words_for(*student.verdict).code : ""),
            format_score(student.score),
            format_number(book.assignment.max_score()),
            join(student.notes, ". ")};
        for (std::size_t task = 0; tasks.size() > 1 && task < tasks.size(); ++task) {
            cells.push_back(student.score ? format_score(student.scores[task].score) : "");
        }
        for (const ManualPart& part : book.assignment.manual) {
            cells.push_back(
                student.own.manual.contains(part.name) ? format_score(student.own.manual.at(part.name)) : "");
        }
        text += csv_line(cells);
    }
    return text;
}

std::string render_suggested_map(const Gradebook& book) {
    std::string text = csv_line({"hand-in", "id", "name"});
    for (const std::vector<std::string>& line : book.suggested_map) {
        text += csv_line(line);
    }
    return text;
}

}  // namespace judge
