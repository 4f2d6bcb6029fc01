#pragma once

#include <optional>
#include <vector>

#include "judge/grading/toolbox.hpp"
#include "judge/languages/prompts.hpp"

namespace judge {

/// An output, as the problem's leniency lets it be read.
struct Reading {
    Ruling ruling;
    Lapses forgiven;
    Descriptor without_prompts;  ///< Open only if that is what the ruling is on.
};

/// Reads one program's outputs. Can be used from many threads at once.
class Marker {
public:
    Marker(Toolbox& tools, const Executable& submission);

    [[nodiscard]] Reading read(const Question& question, const Descriptor& output,
                               const Lapses& ignored) const;

    /// For asking what might have been: a checker's failure is a no, since it must not change a verdict.
    [[nodiscard]] bool holds_the_answer(const Question& question, const Descriptor& output,
                                        const Lapses& ignored) const;

    /// For an output that was rejected.
    [[nodiscard]] std::optional<Diagnosis> diagnose(const Question& question, const Descriptor& output) const;

private:
    [[nodiscard]] Reading read_as_it_is(const Question& question, const Descriptor& output,
                                        const Lapses& ignored) const;

    Toolbox& tools_;
    std::vector<Prompt> prompts_;
};

}  // namespace judge
