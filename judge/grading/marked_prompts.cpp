#include "judge/grading/marked_prompts.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "judge/base/words.hpp"

namespace judge {
namespace {

constexpr std::string_view prompt_start = "\x1E\x02";
constexpr std::string_view prompt_end = "\x1E\x03";

/// Takes the text up to `mark`, and the mark, off the front.
std::string_view take_until(std::string_view& text, std::string_view mark) {
    const std::string_view taken = text.substr(0, text.find(mark));
    text.remove_prefix(std::min(taken.size() + mark.size(), text.size()));
    return taken;
}

}  // namespace

bool has_marked_prompts(std::string_view output) {
    return contains(output, prompt_start);
}

std::string unmarked(std::string_view output, const std::function<bool(std::string_view prompt)>& stays) {
    std::string text;
    while (!output.empty()) {
        text += take_until(output, prompt_start);
        if (const std::string_view prompt = take_until(output, prompt_end);
            !prompt.empty() && stays(prompt)) {
            text += prompt;
        }
    }
    return text;
}

std::string with_fewer_marks(std::string_view output,
                             const std::function<bool(std::string_view prompt)>& is_output) {
    std::string text(take_until(output, prompt_start));
    while (!output.empty()) {
        const std::string_view prompt = take_until(output, prompt_end);
        text +=
            is_output(prompt) ? std::string(prompt) : fmt::format("{}{}{}", prompt_start, prompt, prompt_end);
        text += take_until(output, prompt_start);
    }
    return text;
}

std::string without_marked_prompts(std::string_view output) {
    std::string text(take_until(output, prompt_start));
    while (!output.empty()) {
        const bool ends_its_line = take_until(output, prompt_end).ends_with('\n');
        std::string_view rest = take_until(output, prompt_start);
        const std::size_t blanks = rest.find_first_not_of(" \t\r");
        const bool leaves_empty_line = !ends_its_line && (text.empty() || text.ends_with('\n')) &&
                                       blanks != std::string_view::npos && rest[blanks] == '\n';
        rest.remove_prefix(leaves_empty_line ? blanks + 1 : 0);
        text += rest;
    }
    return text;
}

}  // namespace judge
