// What became of a submission. Plain values: sentences are made from them in feedback/.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "judge/base/excerpt.hpp"
#include "judge/model/diagnosis.hpp"
#include "judge/model/doubt.hpp"
#include "judge/model/problem.hpp"
#include "judge/model/verdict.hpp"

namespace judge {

/// Why a test got its verdict.
enum class Cause : std::uint8_t {
    right_output,
    wrong_output,
    cpu_limit,
    wall_limit,
    memory_limit,
    memory_exhausted,  ///< It asked for more than its limit, and failed without ever holding that much.
    output_limit,
    thread_limit,
    folder_limit,
    signal,
    exit_status,
    group_timed_out,
    needed_group_failed,
    earlier_test_failed,
    never_started,
    our_fault,
    last = our_fault,
};

Verdict verdict_of(Cause cause);

/// How an input's values are spread over its lines.
struct InputShape {
    std::size_t lines = 0;
    std::size_t fewest_words = 0;  ///< On one line.
    std::size_t most_words = 0;
};

/// Where and how a program failed. What is not known is empty.
struct Crash {
    std::string what;  ///< The exception or the fault, in its runtime's words.
    std::string file;
    int line = 0;
    std::string code;                 ///< That line.
    bool is_from_second_run = false;  ///< With sanitizers.
    bool has_several_scanners = false;
    bool has_void_main = false;
    InputShape input;
};

/// What is shown of a failed test. Its size is bounded, whatever the test's.
struct Evidence {
    Excerpt input;
    Excerpt expected;
    Excerpt actual;
    std::optional<Difference::Kind> difference;
    std::string errors;                     ///< From stderr.
    std::optional<std::string> transcript;  ///< For an interaction, in place of the two outputs.
    std::string output_digest;              ///< The same for outputs that have the same words.
};

/// What a checker program adds to its yes or no.
struct CheckerFeedback {
    double share = 1;            ///< Of the test's points, if it is accepted.
    double unplaced_points = 0;  ///< A score that was given on a test that is worth none.
    std::optional<double> outright_score;
    std::string for_student;
    std::string for_staff;
};

struct TestResult {
    std::string name;
    Cause cause = Cause::never_started;
    int status = 0;        ///< The exit status or signal.
    std::string detail;    ///< Our fault's description, or the groups that caused a skip.
    fs::path faulty_file;  ///< For our fault, the problem's file that caused it, if one did.
    Duration cpu{};
    Duration wall{};
    Bytes memory;
    bool ran_again_alone = false;
    CheckerFeedback remarks;
    std::optional<Diagnosis> diagnosis;
    bool output_was_right = false;  ///< Though it then failed, and perhaps only if its prompts are ignored.
    Crash crash;
    MinorFaults forgiven;
    Doubts doubts;
    std::string hint;
    std::optional<Evidence> evidence;  ///< Unless it earned all of its points.

    [[nodiscard]] Verdict verdict() const { return verdict_of(cause); }

    /// The part of its points that it earned, from 0 to 1.
    [[nodiscard]] double share() const { return cause == Cause::right_output ? remarks.share : 0; }
};

struct GroupResult {
    Group group;
    std::size_t passed = 0;
    double score = 0;
};

/// Which tests a judgement rests on. Only all of them give a score.
enum class Scope : std::uint8_t {
    all,
    samples,
    chosen,
    until_failure,
    own_input,
    own_input_unchecked,
    last = own_input_unchecked
};

struct Judgement {
    std::string problem;
    std::string problem_name;
    std::string submission;
    std::string language;
    std::string language_name;
    std::optional<std::string> isolation;  ///< Nothing if no sandbox could be had.
    std::string worker;                    ///< The machine that judged it, if that was not this one.
    std::string toolchain;                 ///< Its version. Only a class's judgements have it.

    // What can affect the score.
    RunLimits limits;
    std::string time_source;  ///< As in Problem.
    Comparison comparison;
    MinorFaults ignored;
    std::vector<std::string> flags;

    Verdict verdict = Verdict::judge_error;
    Scope scope = Scope::all;
    std::optional<double> score;        ///< Nothing for JE.
    double max_score = 0;               ///< Infinite if there is none.
    std::string message;                ///< For CE the compiler's words, for JE our own.
    bool compiler_was_stopped = false;  ///< By a limit, which another try might not meet.
    fs::path faulty_file;               ///< For JE, the problem's file that caused it, if one did.
    std::vector<std::string> notes;
    Doubts doubts;  ///< None unless it failed somewhere.
    std::vector<GroupResult> groups;
    std::vector<TestResult> tests;      ///< One for each of the problem's tests, in order.
    std::optional<std::string> output;  ///< The start of what it printed, on its author's own input.
    std::vector<std::string> command;   ///< With "--test NAME" it repeats one test. May be empty.

    /// The test that decided the verdict, if one did.
    [[nodiscard]] const TestResult* deciding_test() const;

    /// On any one test.
    [[nodiscard]] Duration most_cpu() const;
};

}  // namespace judge
