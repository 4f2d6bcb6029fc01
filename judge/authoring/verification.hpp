// What `judge verify` found. Plain values.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "judge/authoring/mutations.hpp"
#include "judge/base/paths.hpp"
#include "judge/base/units.hpp"
#include "judge/model/verdict.hpp"

namespace judge {

enum class Check : std::uint8_t {
    spec,
    programs,
    inputs,
    generator,
    answers,
    statement,
    solutions,
    time_limit,
    mutants
};

constexpr std::string_view name_of(Check check) {
    constexpr std::array names = {"spec",      "programs",  "inputs",     "generator", "answers",
                                  "statement", "solutions", "time-limit", "mutants"};
    return names[static_cast<std::size_t>(check)];
}

/// From mild to grave. To a user the last three are all errors, which differ in their exit status.
enum class Severity : std::uint8_t { warning, invalid, unreadable, judge_failed };

constexpr std::string_view name_of(Severity severity) {
    return severity == Severity::warning ? "warning" : "error";
}

struct Finding {
    Check check = Check::spec;
    Severity severity = Severity::invalid;
    fs::path file;
    int line = 0;
    std::string message;        ///< One line, with the cause and the fix.
    std::string details;        ///< A program's words, or a test's contents.
    bool is_unchecked = false;  ///< A warning that names something which could not be checked.
};

struct SolutionResult {
    fs::path file;
    std::string filed_as;
    Verdict verdict = Verdict::judge_error;
    bool is_as_filed = false;
    std::string deciding_test;
    Duration slowest{};
    std::string language;
    std::optional<double> score;  ///< Nothing if judging stopped at its first failure.
    double max_score = 0;         ///< Infinite if there is none.
    std::optional<double> tolerance_used;
};

struct Timing {
    Duration limit{};
    Duration slowest_accepted{};  ///< Scaled down where its language gets more time.
    std::optional<Duration> suggested;
};

struct Mutant {
    enum class Outcome : std::uint8_t { caught, missed, equivalent, not_told_apart, not_compiled };
    static constexpr std::array<std::string_view, 5> outcome_names = {"caught", "missed", "equivalent",
                                                                      "not-told-apart", "not-compiled"};

    fs::path file;
    Mutation mutation;
    Outcome outcome = Outcome::not_compiled;
    std::string test;   ///< The one that caught it, or that was saved to.
    std::string input;  ///< For one that was missed, an input that catches it.
    std::size_t inputs_tried = 0;
};

struct Verification {
    std::string problem;
    std::size_t tests = 0;
    std::set<Check> checks;  ///< Those that were made.
    std::vector<Finding> findings;
    std::vector<SolutionResult> solutions;
    std::optional<Timing> timing;
    std::vector<Mutant> mutants;

    [[nodiscard]] std::size_t errors() const;
    [[nodiscard]] std::size_t unchecked() const;
    [[nodiscard]] std::size_t warnings() const { return findings.size() - errors() - unchecked(); }
    [[nodiscard]] std::size_t count(Mutant::Outcome outcome) const;
};

}  // namespace judge
