#include "judge/base/excerpt.hpp"

#include <algorithm>
#include <deque>

#include "judge/base/byte_reader.hpp"
#include "judge/base/encoding.hpp"

namespace judge {
namespace {

constexpr std::size_t lines_of_start = 8;
constexpr std::size_t lines_of_context = 2;
constexpr std::uint64_t bytes_per_line = 200;

/// Where a line lies in its file, without its newline.
struct Span {
    std::uint64_t number = 0;
    std::uint64_t begin = 0;
    std::uint64_t end = 0;
};

Span next_line(ByteReader& reader, std::uint64_t number) {
    Span span{.number = number, .begin = reader.offset()};
    reader.skip_while([](char c) { return c != '\n'; });
    span.end = reader.offset();
    reader.skip(reader.at_end() ? 0 : 1);
    return span;
}

/// Moves back to the start of the character that holds byte `offset`.
std::uint64_t character_start(const Descriptor& file, const Span& span, std::uint64_t offset) {
    const std::uint64_t earliest = offset - std::min<std::uint64_t>(3, offset - span.begin);
    const std::string bytes = file.read_at(earliest, offset - earliest + 1);
    std::size_t at = offset - earliest;
    while (at > 0 && at < bytes.size() && is_utf8_continuation(bytes[at])) {
        --at;
    }
    return earliest + at;
}

ExcerptLine cut(const Descriptor& file, const Span& span, std::optional<std::uint64_t> mark = std::nullopt) {
    const std::uint64_t focus = character_start(file, span, mark.value_or(span.begin));
    const std::uint64_t begin =
        character_start(file, span, focus - std::min(focus - span.begin, bytes_per_line / 2));
    const std::uint64_t end =
        span.end - begin <= bytes_per_line ? span.end : character_start(file, span, begin + bytes_per_line);
    return {.number = span.number,
            .bytes = file.read_at(begin, end - begin),
            .clipped_left = begin > span.begin,
            .clipped_right = end < span.end,
            .mark = mark ? std::optional(focus - begin) : std::nullopt,
            .ends_the_file = end == file.size().count};
}

void append_lines(Excerpt& excerpt, const Descriptor& file, ByteReader& reader, std::size_t count) {
    for (; count > 0 && !reader.at_end(); --count) {
        const std::uint64_t number = excerpt.lines.empty() ? 1 : excerpt.lines.back().number + 1;
        excerpt.lines.push_back(cut(file, next_line(reader, number)));
    }
    excerpt.continues = !reader.at_end();
}

}  // namespace

Excerpt excerpt_of_start(const Descriptor& file) {
    ByteReader reader(file);
    Excerpt excerpt;
    append_lines(excerpt, file, reader, lines_of_start);
    return excerpt;
}

Excerpt excerpt_around(const Descriptor& file, std::uint64_t offset) {
    ByteReader reader(file);
    if (reader.at_end()) {
        return {};
    }
    offset = std::min(offset, file.size().count);
    std::deque<Span> spans = {next_line(reader, 1)};
    while (spans.back().end < offset) {
        spans.push_back(next_line(reader, spans.back().number + 1));
        if (spans.size() > lines_of_context + 1) {
            spans.pop_front();
        }
    }
    Excerpt excerpt;
    for (const Span& span : spans) {
        excerpt.lines.push_back(cut(file, span, span.end >= offset ? std::optional(offset) : std::nullopt));
    }
    append_lines(excerpt, file, reader, lines_of_context);
    return excerpt;
}

void widen_marks(Excerpt& left, Excerpt& right) {
    const auto is_marked = [](const ExcerptLine& line) { return line.mark.has_value(); };
    const auto one = std::ranges::find_if(left.lines, is_marked);
    const auto other = std::ranges::find_if(right.lines, is_marked);
    if (one == left.lines.end() || other == right.lines.end() || one->clipped_right || other->clipped_right) {
        return;
    }
    const auto rest_of = [](const ExcerptLine& line) {
        const std::string_view rest = std::string_view(line.bytes).substr(line.mark.value_or(0));
        return rest.substr(0, rest.find_last_not_of(" \t\r") + 1);
    };
    const std::string_view first = rest_of(*one);
    const std::string_view second = rest_of(*other);
    const auto shared = static_cast<std::size_t>(
        std::mismatch(first.rbegin(), first.rend(), second.rbegin(), second.rend()).first - first.rbegin());
    one->mark_length = std::max<std::size_t>(first.size() - shared, 1);
    other->mark_length = std::max<std::size_t>(second.size() - shared, 1);
}

}  // namespace judge
