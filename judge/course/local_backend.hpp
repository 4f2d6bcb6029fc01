#pragma once

#include <deque>

#include "judge/course/judge_backend.hpp"
#include "judge/grading/engine.hpp"

namespace judge {

class LocalBackend : public JudgeBackend {
public:
    explicit LocalBackend(Engine engine) : engine_(std::move(engine)) {}

    std::string conditions_for(const Language& language, const Problem& problem) override;
    bool accepts_stored(const Judgement& /*earlier*/) override { return true; }
    void judge_all(const std::vector<StudentWork*>& pending, const ClassResults& results,
                   const JobPool& pool) override;

private:
    Engine engine_;
    std::map<std::string, std::string> versions_;
};

}  // namespace judge
