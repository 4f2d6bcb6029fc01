// From a download to a gradebook.
#pragma once

#include "judge/course/class_judging.hpp"
#include "judge/course/class_request.hpp"
#include "judge/course/gradebook.hpp"
#include "judge/course/overrides.hpp"

namespace judge {

/// A class, read and checked but not yet judged.
class ClassGrading {
public:
    /// Writes nothing. Throws InputError.
    ClassGrading(const ClassRequest& request, const Assignment& assignment, const LanguageTable& languages);

    [[nodiscard]] const ProgramFinder& finder() const { return finder_; }

    [[nodiscard]] Gradebook grade(JudgeBackend& backend, const ClassResults& results,
                                  const JobPool& pool) const;

private:
    [[nodiscard]] const Sheet* sheet() const { return sheet_ ? &*sheet_ : nullptr; }
    [[nodiscard]] std::vector<Student> grade_students(const std::vector<StudentWork>& works) const;

    const Assignment& assignment_;
    ClassRequest request_;
    EarlierResults earlier_;
    Overrides overrides_;
    std::optional<Sheet> sheet_;
    ClassFiles files_;
    ClassSubmissions submitted_;
    TeamMap map_;
    MatchedStudents matched_;
    ProgramFinder finder_;
};

}  // namespace judge
