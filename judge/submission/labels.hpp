// Text that a program prints in front of a result, such as "Sum: ". It looks like a prompt, and is none.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "judge/languages/tokens.hpp"

namespace judge {

class Labels {
public:
    /// Adds those of one source file.
    void add(const std::vector<Token>& tokens);

    /// Whether the text ends in one.
    [[nodiscard]] bool end(std::string_view text) const;

private:
    void add_those_in(const std::string& line, bool goes_on);

    std::set<std::vector<std::string>> labels_;  ///< Any value may stand between a label's pieces.
};

bool has_a_word(std::string_view text);

}  // namespace judge
