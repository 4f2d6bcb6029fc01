#pragma once

#include "judge/model/judgement.hpp"

namespace judge {

/// All that a student sees of a failed secret test.
struct SecretFailure {
    std::size_t number = 0;  ///< From 1, in test order.
    Verdict verdict = Verdict::wrong_answer;
    bool waits_for_others = false;  ///< It was skipped because of how other tests went.
    std::optional<Diagnosis> diagnosis;
    std::string hint;
    std::string title;
};

struct OpenFailure {
    std::size_t number = 0;
    TestResult result;
};

/// All that a graded student may know of a judgement. Nothing in it comes from a secret test, nor from what
/// their program did on one: not its name, its time, its exit status, nor a checker's words.
struct StudentView {
    Judgement judgement;  ///< Without tests or groups.
    std::size_t tests = 0;
    std::size_t passed = 0;
    std::vector<OpenFailure> open;
    std::vector<SecretFailure> secret;
};

StudentView view_for_student(Judgement judgement, const Problem& problem);

}  // namespace judge
