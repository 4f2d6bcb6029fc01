#include "judge/report/progress_line.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <cstdio>

#include "judge/base/printable.hpp"

namespace judge {

ProgressLine::ProgressLine() : terminal_(Terminal::of(STDERR_FILENO)) {}

ProgressLine::~ProgressLine() {
    if (terminal_.is_live) {
        std::fputs("\r\x1B[K", stderr);
    }
}

void ProgressLine::show(std::string_view text) const {
    if (!terminal_.is_live) {
        return;
    }
    // A line that wrapped could not be drawn over.
    std::string line = "\r";
    std::size_t width = 0;
    for (const Glyph& glyph : glyphs_of(text)) {
        width += glyph.width;
        line += width < terminal_.width ? glyph.text : "";
    }
    std::fputs((line + "\x1B[K").c_str(), stderr);
}

void ProgressLine::show_count(std::string_view activity, std::size_t done, std::size_t total,
                              std::string_view remark) const {
    constexpr std::size_t bar_width = 20;
    const std::string filled(total == 0 ? 0 : bar_width * done / total, '#');
    show(fmt::format("{} [{:.<{}}] {}/{} {}", activity, filled, bar_width, done, total, remark));
}

}  // namespace judge
