#include "judge/course/moves.hpp"

namespace judge {

std::vector<Move> moves_since(const EarlierResults& earlier, const std::vector<Student>& students) {
    constexpr const char* absent = "not-listed";
    std::vector<Move> moves;
    std::set<std::string> present;
    for (const Student& student : students) {
        const std::string& id = student.enrolment.id;
        present.insert(id);
        const EarlierStudent old =
            earlier.students.contains(id) ? earlier.students.at(id) : EarlierStudent{.status = absent};
        const std::optional<double> score =
            student.score ? std::optional(to_hundredths(*student.score)) : std::nullopt;
        if (old.status != name_of(student.status) || old.score != score) {
            moves.push_back({.id = id,
                             .name = student.enrolment.name,
                             .from = old.status,
                             .to = std::string(name_of(student.status)),
                             .old_score = old.score,
                             .new_score = score});
        }
    }
    for (const auto& [id, old] : earlier.students) {
        if (!present.contains(id)) {
            moves.push_back(
                {.id = id, .name = old.name, .from = old.status, .to = absent, .old_score = old.score});
        }
    }
    return moves;
}

}  // namespace judge
