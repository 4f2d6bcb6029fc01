#pragma once

#include <cstdint>
#include <string_view>

namespace judge {

enum class Verdict : std::uint8_t {
    accepted,
    wrong_answer,
    time_limit,
    memory_limit,
    output_limit,
    runtime_error,
    compile_error,
    skipped,
    judge_error,  ///< The judge, the host or the problem failed. Never the student's fault, and never a zero.
    last = judge_error,
};

struct VerdictWords {
    std::string_view code;
    std::string_view name;
};

constexpr VerdictWords words_for(Verdict verdict) {
    switch (verdict) {
        case Verdict::accepted: return {.code = "AC", .name = "Accepted"};
        case Verdict::wrong_answer: return {.code = "WA", .name = "Wrong answer"};
        case Verdict::time_limit: return {.code = "TLE", .name = "Time limit exceeded"};
        case Verdict::memory_limit: return {.code = "MLE", .name = "Memory limit exceeded"};
        case Verdict::output_limit: return {.code = "OLE", .name = "Output limit exceeded"};
        case Verdict::runtime_error: return {.code = "RE", .name = "Run-time error"};
        case Verdict::compile_error: return {.code = "CE", .name = "Compile error"};
        case Verdict::skipped: return {.code = "SKIP", .name = "Skipped"};
        case Verdict::judge_error: return {.code = "JE", .name = "Judge error"};
    }
    return {};
}

constexpr bool is_failure(Verdict verdict) {
    return verdict != Verdict::accepted && verdict != Verdict::skipped;
}

}  // namespace judge
