#pragma once

#include <deque>

#include "judge/course/venue.hpp"

namespace judge {

class ThisMachine : public Venue {
public:
    /// There is a toolbox for each of the assignment's problems.
    explicit ThisMachine(std::deque<Toolbox>& toolboxes) : toolboxes_(toolboxes) {}

    std::string conditions_for(const Language& language) override;
    bool stands_by(const Judgement& /*earlier*/) override { return true; }
    void hear(const std::vector<Case>& cases, const Pace& pace) override;

private:
    std::deque<Toolbox>& toolboxes_;
    std::map<std::string, std::string> versions_;
};

}  // namespace judge
