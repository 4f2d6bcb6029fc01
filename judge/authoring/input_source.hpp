#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "judge/grading/problem_programs.hpp"

namespace judge {

/// How long a search goes on: until either is spent.
struct Budget {
    std::optional<Duration> time;
    std::optional<std::size_t> count;
    std::size_t seed = 1;

    [[nodiscard]] bool is_open() const { return !time && !count; }
    [[nodiscard]] bool is_default() const { return is_open() && seed == 1; }
};

/// An input, and the reference's answer to it.
struct GeneratedTest {
    std::string input;
    std::string answer;
    std::vector<std::string> arguments;  ///< What the generator made it from, if not from its list.
    double points = 0;                   ///< What a checker gives the reference's answer, if it gives points.

    [[nodiscard]] TestData data() const;
};

/// Adds the reference's answer to a trial's input.
GeneratedTest answered(const ProblemPrograms& programs, GeneratedTest generated);

/// Every valid input, for a problem with `stress.all`. Throws ProblemError if a test shows the list to be
/// short.
std::vector<std::string> list_inputs(const ProblemPrograms& programs);

/// The generator's inputs, numbered in an order that depends on the budget's seed alone. Throws ProblemError
/// if one of the problem's programs fails. Can be used from many threads at once.
class InputSource {
public:
    /// Throws InputError if the problem does not say how to make inputs.
    InputSource(const ProblemPrograms& programs, const Budget& budget);

    /// How many valid inputs exist, if the generator can list them.
    [[nodiscard]] std::optional<std::size_t> total() const;

    /// Most are not checked by the validator, since that can take ten times as long as the rest.
    std::shared_ptr<const GeneratedTest> at(std::size_t index);

    /// Blames the generator if the validator rejects `generated`.
    void require_legal(const GeneratedTest& generated);

private:
    [[nodiscard]] GeneratedTest make(std::size_t index);

    const ProblemPrograms& programs_;
    std::size_t seed_;
    std::vector<std::string> listed_;
    std::mutex mutex_;
    std::map<std::size_t, std::shared_ptr<const GeneratedTest>>
        remembered_;  ///< Mutants ask for the same ones.
    Bytes remembered_size_;
};

}  // namespace judge
