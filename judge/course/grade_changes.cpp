#include "judge/course/grade_changes.hpp"

namespace judge {

std::vector<GradeChange> changes_since(const EarlierResults& earlier, const std::vector<Student>& students) {
    constexpr const char* absent = "not-listed";
    std::vector<GradeChange> changes;
    std::set<std::string> present;
    for (const Student& student : students) {
        const std::string& id = student.enrolment.id;
        present.insert(id);
        const EarlierStudent old =
            earlier.students.contains(id) ? earlier.students.at(id) : EarlierStudent{.status = absent};
        const std::optional<double> score =
            student.score ? std::optional(to_hundredths(*student.score)) : std::nullopt;
        if (old.status != name_of(student.status) || old.score != score) {
            changes.push_back({.id = id,
                               .name = student.enrolment.name,
                               .from = old.status,
                               .to = std::string(name_of(student.status)),
                               .old_score = old.score,
                               .new_score = score});
        }
    }
    for (const auto& [id, old] : earlier.students) {
        if (!present.contains(id)) {
            changes.push_back(
                {.id = id, .name = old.name, .from = old.status, .to = absent, .old_score = old.score});
        }
    }
    return changes;
}

}  // namespace judge
