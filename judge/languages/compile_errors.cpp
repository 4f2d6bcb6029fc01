#include "judge/languages/compile_errors.hpp"

#include <algorithm>
#include <vector>

#include "judge/base/words.hpp"

namespace judge {

bool opens_an_error(const std::string& line) {
    if (line.starts_with(' ') || line.starts_with('\t') || line.starts_with("collect2:") ||
        line.starts_with("error: aborting")) {
        return false;
    }
    return line.starts_with("error") || contains(line, ": error: ") || contains(line, ": fatal error: ") ||
           contains(line, ": undefined reference to ") || contains(line, ": multiple definition of ");
}

std::string from_first_error(const std::string& error_text) {
    std::vector<std::string> lines = split(error_text, '\n');
    const auto first = std::ranges::find_if(lines, opens_an_error);
    if (first == lines.end() || error_text.starts_with(compiler_ended)) {
        return error_text;
    }
    // An error inside a library's template is of use only with the line that led there.
    const auto cause = std::find_if(
        lines.begin(), first, [](const std::string& line) { return line.ends_with("required from here"); });
    return (cause != first && first->starts_with('/') ? *cause + "\n" : "") +
           join({first, lines.end()}, "\n");
}

FirstError first_error_in(const std::string& error_text) {
    const std::vector<std::string> lines = split(error_text, '\n');
    const auto first = std::ranges::find_if(lines, opens_an_error);
    auto end = first == lines.end() ? first : std::find_if(first + 1, lines.end(), opens_an_error);
    const auto further = static_cast<std::size_t>(std::count_if(end, lines.end(), opens_an_error));
    if (further > 0 && (end - 1)->ends_with(':') && end - 1 != first) {
        --end;  // "In function ...:" belongs to the next one.
    }
    return {.text = join({lines.begin(), end}, "\n"), .further_errors = further};
}

}  // namespace judge
