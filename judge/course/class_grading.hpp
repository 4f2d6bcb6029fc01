// From a download to a gradebook.
#pragma once

#include "judge/course/class_judging.hpp"
#include "judge/course/class_request.hpp"
#include "judge/course/gradebook.hpp"
#include "judge/course/overrides.hpp"

namespace judge {

/// A class, read and checked but not yet judged.
class Cohort {
public:
    /// Writes nothing. Throws InputError.
    Cohort(const ClassRequest& request, const Assignment& assignment, const LanguageTable& languages);

    [[nodiscard]] const ProgramFinder& finder() const { return finder_; }

    /// The gradebook refers to this and to `judging`.
    [[nodiscard]] Gradebook grade(ClassJudging& judging, const Pace& pace) const;

private:
    [[nodiscard]] const Sheet* sheet() const { return sheet_ ? &*sheet_ : nullptr; }
    [[nodiscard]] std::vector<Student> mark_all(const std::vector<Work>& works) const;

    const Assignment& assignment_;
    ClassRequest request_;
    EarlierResults earlier_;
    Overrides overrides_;
    std::optional<Sheet> sheet_;
    ClassFiles files_;
    Intake intake_;
    TeamMap map_;
    Roll roll_;
    ProgramFinder finder_;
};

}  // namespace judge
