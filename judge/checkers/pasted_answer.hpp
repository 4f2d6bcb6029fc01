// An answer that was copied from a terminal also holds what was typed there, which no program prints.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace judge {

struct PastedAnswer {
    std::string as_printed;  ///< Without the typed lines.
    std::string without_prompts;
};

/// Nothing unless every line of the input stands in the answer, in order, each after a prompt.
std::optional<PastedAnswer> as_pasted(std::string_view answer, std::string_view input);

}  // namespace judge
