#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace judge {

struct StatementSample {
    std::string input;
    std::string output;
    int input_line = 0;
    int output_line = 0;
};

/// The pairs of code blocks in a Markdown statement that are labelled as a sample's input and output.
/// docs/authoring.md gives the rules.
std::vector<StatementSample> find_samples(std::string_view source);

}  // namespace judge
