#pragma once

#include <deque>

#include "judge/course/judge_backend.hpp"

namespace judge {

class LocalBackend : public JudgeBackend {
public:
    /// There is a set of programs for each of the assignment's problems.
    explicit LocalBackend(std::deque<ProblemPrograms>& problems) : problems_(problems) {}

    std::string conditions_for(const Language& language) override;
    bool accepts_stored(const Judgement& /*earlier*/) override { return true; }
    void judge_all(const std::vector<Case>& cases, const JobPool& pool) override;

private:
    std::deque<ProblemPrograms>& problems_;
    std::map<std::string, std::string> versions_;
};

}  // namespace judge
