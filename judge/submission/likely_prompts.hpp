// A prompt that lies in a constant, a list or a data file cannot be followed to where it is printed. So these
// are recognised in the output, and the source only says which text is the program's own, and which is a
// label.
#pragma once

#include <functional>
#include <set>
#include <string>

#include "judge/languages/language.hpp"
#include "judge/submission/labels.hpp"

namespace judge {

class LikelyPrompts {
public:
    enum class Reach : std::uint8_t {
        questions,   ///< Text that ends as a question does, or opens with a word such as "Enter".
        any_string,  ///< Also every other string of the program. That is too bold to decide a verdict.
    };

    LikelyPrompts(const Program& program, const Language& language);

    /// Takes them from the start of each line, and drops a line that held nothing else. Text for which
    /// `is_expected` holds is output, and stays.
    [[nodiscard]] std::string removed_from(std::string_view output, std::string_view input, Reach reach,
                                           const std::function<bool(std::string_view)>& is_expected) const;

private:
    /// Each of these gives how much of the start of `line` is a prompt.
    [[nodiscard]] std::size_t question_in(std::string_view line, std::string_view input) const;
    [[nodiscard]] std::size_t string_in(std::string_view line, Reach reach) const;

    std::string text_;  ///< Of its sources and data files.
    std::set<std::string> strings_;
    Labels labels_;
};

}  // namespace judge
