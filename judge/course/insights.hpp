// What a class's results show when they are seen together.
#pragma once

#include "judge/course/class_results.hpp"
#include "judge/course/gradebook.hpp"

namespace judge {

/// Indices into the gradebook's students.
using Students = std::vector<std::size_t>;

/// Many programs print one output, and it is not the answer: the test may be the one that is wrong.
struct Consensus {
    std::size_t test = 0;
    Students students;
};

struct TaskInsights {
    std::size_t ran = 0;              ///< Students whose program compiled.
    std::vector<std::size_t> passed;  ///< For each test.
    std::vector<Students> mistakes;   ///< Those who fail the same tests in the same way; the commonest first.
    std::vector<Consensus> consensus;
    std::vector<Students> identical;
};

/// One for each task.
std::vector<TaskInsights> insights_into(const Gradebook& book, const ClassResults& results);

}  // namespace judge
