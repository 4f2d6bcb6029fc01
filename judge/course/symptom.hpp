// What failures have in common.
#pragma once

#include "judge/model/judgement.hpp"

namespace judge {

/// Failures with the same symptom probably have the same cause.
struct Symptom {
    Verdict verdict = Verdict::wrong_answer;
    std::optional<Diagnosis> diagnosis;
    std::string error;                ///< The compiler's or the runtime's words, without a place or numbers.
    std::optional<std::size_t> test;  ///< Only for a wrong answer without a diagnosis.
    std::string output;               ///< Then this stands for its first wrong line.

    friend auto operator<=>(const Symptom&, const Symptom&) = default;
};

Symptom symptom_of_compile_error(const Judgement& judgement);

/// For a test that failed.
Symptom symptom_of(const TestResult& result, std::size_t test);

}  // namespace judge
