// What a class's results show when they are seen together.
#pragma once

#include "judge/course/class_snapshot.hpp"
#include "judge/course/symptom.hpp"

namespace judge {

/// Many programs print one output, and it is not the answer: the test may be the one that is wrong.
struct Consensus {
    std::size_t test = 0;
    Students students;
};

/// Several submissions show one symptom. A student can have several mistakes.
struct Mistake {
    Symptom symptom;
    Students students;
    std::vector<std::size_t> tests;  ///< On which it shows, for the first student. None for a compile error.
};

/// The students who failed one test with the same verdict and output.
struct WrongOutput {
    Verdict verdict = Verdict::wrong_answer;
    Students students;
};

/// In each list, the commonest comes first.
struct TaskInsights {
    std::size_t ran = 0;                                  ///< Students whose program compiled.
    std::vector<std::size_t> passed;                      ///< For each test.
    std::vector<std::vector<WrongOutput>> wrong_outputs;  ///< For each test.
    std::vector<Mistake> mistakes;
    std::map<std::string, Students> compile_errors;  ///< Also those that only one student has.
    std::vector<Consensus> consensus;
    std::vector<Students> identical;
};

/// One for each task.
std::vector<TaskInsights> insights_into(const Gradebook& book, const ClassSnapshot& snapshot);

}  // namespace judge
