#include "judge/checkers/pasted_answer.hpp"

#include <vector>

#include "judge/base/words.hpp"
#include "judge/submission/prompts.hpp"

namespace judge {

std::optional<PastedAnswer> as_pasted(std::string_view answer, std::string_view input) {
    const std::vector<std::string> typed = split(trim(input), '\n');
    const std::vector<std::string> lines = split(answer, '\n');
    auto next = typed.begin();
    const auto is_next = [&](std::size_t line) {
        return next != typed.end() && line < lines.size() && trim(lines[line]) == trim(*next);
    };
    PastedAnswer pasted;
    for (std::size_t at = 0; at < lines.size(); ++at) {
        const std::string& line = lines[at];
        const bool ends_in_next = next != typed.end() && trim(line).ends_with(trim(*next));
        const std::string prompt = ends_in_next ? line.substr(0, line.rfind(trim(*next))) : "";
        if (awaits_a_reply(prompt)) {
            pasted.as_printed += prompt;
            ++next;
        } else if (awaits_a_reply(line) && is_next(at + 1)) {
            pasted.as_printed += line + "\n";
            ++next;
            ++at;
        } else {
            pasted.as_printed += line + "\n";
            pasted.without_prompts += line + "\n";
        }
    }
    return !typed.empty() && next == typed.end() ? std::optional(pasted) : std::nullopt;
}

}  // namespace judge
