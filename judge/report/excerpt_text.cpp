#include "judge/report/excerpt_text.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "judge/base/encoding.hpp"
#include "judge/base/printable.hpp"
#include "judge/base/words.hpp"

namespace judge {
namespace {

constexpr std::size_t least_room = 12;

/// The glyphs from `first` up to `last` are shown.
struct Window {
    std::size_t first = 0;
    std::size_t last = 0;
};

Window window_around(const std::vector<Glyph>& glyphs, std::size_t focus, std::size_t room) {
    Window window{.first = focus, .last = focus};
    std::size_t used = 0;
    const auto grow_left = [&](std::size_t most) {
        for (; window.first > 0 && used + glyphs[window.first - 1].width <= most; --window.first) {
            used += glyphs[window.first - 1].width;
        }
    };
    const auto grow_right = [&](std::size_t most) {
        for (; window.last < glyphs.size() && used + glyphs[window.last].width <= most; ++window.last) {
            used += glyphs[window.last].width;
        }
    };
    grow_right(std::max(room / 3, least_room));
    grow_left(room);
    grow_right(room);
    return window;
}

/// Spaces at the end of a line, and a marked space, would look like nothing.
void draw_spaces(std::vector<Glyph>& glyphs, const ExcerptLine& line) {
    const std::size_t last_text = line.bytes.find_last_not_of(" \t\r");
    for (Glyph& glyph : glyphs) {
        const bool trails =
            !line.clipped_right && (last_text == std::string::npos || glyph.offset > last_text);
        if (glyph.text == " " && (trails || glyph.offset == line.mark)) {
            glyph.text = "·";
        }
    }
}

/// The first marked character must not be taken for another: a Cyrillic "а" for an "a", or "<TAB>" for a tab.
void draw_marked(std::vector<Glyph>& glyphs, std::size_t focus, const ExcerptLine& line) {
    if (focus == glyphs.size()) {
        if (line.ends_the_file) {
            glyphs.push_back(
                {.text = "<end>", .width = std::string_view("<end>").size(), .offset = line.bytes.size()});
        }
        return;
    }
    Glyph& glyph = glyphs[focus];
    const std::string_view rest = std::string_view(line.bytes).substr(glyph.offset);
    const std::optional<Character> character = first_character(rest);
    const bool is_drawn_as_itself =
        character && rest.starts_with(glyph.text) && glyph.text.size() == character->length;
    if (is_drawn_as_itself &&
        (character->length > 1 || (glyph.text == "<" && contains(rest.substr(0, least_room), ">")))) {
        const std::string code = fmt::format("<U+{:04X}>", static_cast<std::uint32_t>(character->code));
        glyph = {.text = glyph.text + code, .width = glyph.width + code.size(), .offset = glyph.offset};
    }
}

/// Also returns the index of the first marked one.
std::pair<std::vector<Glyph>, std::size_t> draw(const ExcerptLine& line) {
    std::vector<Glyph> glyphs = glyphs_of(line.bytes);
    draw_spaces(glyphs, line);
    const auto focus = static_cast<std::size_t>(
        std::ranges::lower_bound(glyphs, line.mark.value_or(0), {}, &Glyph::offset) - glyphs.begin());
    if (line.mark) {
        draw_marked(glyphs, focus, line);
    }
    return {std::move(glyphs), focus};
}

std::string render_line(const ExcerptLine& line, std::size_t number_width, const Terminal& terminal) {
    const auto [glyphs, focus] = draw(line);
    const std::size_t margin = number_width + 5;
    const std::size_t taken = margin + 4;
    const Window window = window_around(glyphs, focus, std::max(terminal.width, taken + least_room) - taken);

    const bool clipped_left = line.clipped_left || window.first > 0;
    std::string text = terminal.paint(
        Tone::faint, fmt::format("  {:>{}}{}| ", line.number, number_width, clipped_left ? "…" : " "));
    std::size_t caret_column = margin;
    std::size_t carets = 0;
    for (std::size_t i = window.first; i < window.last; ++i) {
        const bool is_marked = line.mark && i >= focus && glyphs[i].offset < *line.mark + line.mark_length;
        text += is_marked ? terminal.paint(Tone::bad, glyphs[i].text) : glyphs[i].text;
        carets += is_marked ? glyphs[i].width : 0;
        caret_column += i < focus ? glyphs[i].width : 0;
    }
    text +=
        line.clipped_right || window.last < glyphs.size() ? terminal.paint(Tone::faint, " |…") + "\n" : "\n";
    if (line.mark) {
        text += std::string(caret_column, ' ') +
                terminal.paint(Tone::bad, std::string(std::max<std::size_t>(carets, 1), '^')) + "\n";
    }
    return text;
}

}  // namespace

DrawnLine draw_whole(const ExcerptLine& line) {
    const auto [glyphs, focus] = draw(line);
    DrawnLine drawn{.before = line.clipped_left ? "…" : ""};
    for (std::size_t i = 0; i < glyphs.size(); ++i) {
        if (!line.mark || i < focus) {
            drawn.before += glyphs[i].text;
        } else {
            (glyphs[i].offset < *line.mark + line.mark_length ? drawn.marked : drawn.after) += glyphs[i].text;
        }
    }
    (line.mark ? drawn.after : drawn.before) += line.clipped_right ? "…" : "";
    return drawn;
}

std::string render_excerpt(const Excerpt& excerpt, const Terminal& terminal) {
    if (excerpt.lines.empty()) {
        return terminal.paint(Tone::faint, "  (nothing)") + "\n";
    }
    const std::size_t number_width = std::to_string(excerpt.lines.back().number).size();
    std::string text;
    for (const ExcerptLine& line : excerpt.lines) {
        text += render_line(line, number_width, terminal);
    }
    return text + (excerpt.continues ? terminal.paint(Tone::faint, "  (more lines follow)") + "\n" : "");
}

}  // namespace judge
