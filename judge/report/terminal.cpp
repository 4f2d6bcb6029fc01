#include "judge/report/terminal.hpp"

#include <fmt/format.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <array>

#include "judge/base/paths.hpp"
#include "judge/base/printable.hpp"
#include "judge/base/words.hpp"

namespace judge {
namespace {

std::size_t width_of(std::string_view text) {
    std::size_t width = 0;
    for (const Glyph& glyph : glyphs_of(text)) {
        width += glyph.width;
    }
    return width;
}

}  // namespace

Terminal Terminal::of(int descriptor) {
    Terminal terminal{.is_live = ::isatty(descriptor) == 1 && environment_variable("TERM") != "dumb"};
    terminal.has_colour = terminal.is_live && environment_variable("NO_COLOR").empty();
    if (winsize size{}; ::ioctl(descriptor, TIOCGWINSZ, &size) == 0 && size.ws_col > 0) {
        terminal.width = size.ws_col;
    }
    return terminal;
}

std::string Terminal::paint(Tone tone, std::string_view text) const {
    constexpr std::array codes = {"1;32", "1;31", "1;33", "1", "2"};
    return has_colour ? fmt::format("\x1B[{}m{}\x1B[0m", codes[static_cast<std::size_t>(tone)], text)
                      : std::string(text);
}

std::string Terminal::wrap(std::string_view text, std::string_view first_indent,
                           std::string_view indent) const {
    std::string result(first_indent);
    std::size_t column = width_of(first_indent);
    bool line_is_empty = true;
    for (const std::string& word : split(text, ' ')) {
        if (is_live && !line_is_empty && column + 1 + width_of(word) > width) {
            result.append("\n").append(indent);
            column = indent.size();
            line_is_empty = true;
        }
        result += (line_is_empty ? "" : " ") + word;
        column += width_of(word) + (line_is_empty ? 0 : 1);
        line_is_empty = false;
    }
    return result + "\n";
}

std::vector<std::string> align_columns(const std::vector<std::vector<std::string>>& rows) {
    std::vector<std::size_t> widths;
    for (const auto& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t column = 0; column < row.size(); ++column) {
            widths[column] = std::max(widths[column], width_of(row[column]));
        }
    }
    std::vector<std::string> lines;
    for (const auto& row : rows) {
        std::string& line = lines.emplace_back();
        for (std::size_t column = 0; column < row.size(); ++column) {
            line += row[column] + std::string(widths[column] - width_of(row[column]) + 2, ' ');
        }
        line.erase(line.find_last_not_of(' ') + 1);
    }
    return lines;
}

std::string quote_lines(std::string_view text, std::size_t most_lines, const Terminal& terminal) {
    constexpr std::size_t longest_line = 400;
    const std::vector<std::string> lines = split(text, '\n');
    std::string result;
    for (std::size_t i = 0; i < std::min(lines.size(), most_lines); ++i) {
        result += fmt::format("  {} {}{}\n", terminal.paint(Tone::faint, "|"),
                              printable_lines(lines[i].substr(0, longest_line)),
                              lines[i].size() > longest_line ? " [...]" : "");
    }
    if (lines.size() > most_lines) {
        result += terminal.paint(Tone::faint,
                                 fmt::format("  (and {})", counted(lines.size() - most_lines, "more line"))) +
                  "\n";
    }
    return result;
}

}  // namespace judge
