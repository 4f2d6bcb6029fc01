#include "judge/feedback/difference.hpp"

#include <fmt/format.h>

#include "judge/base/encoding.hpp"
#include "judge/base/printable.hpp"
#include "judge/base/words.hpp"

namespace judge {
namespace {

/// The marked place of an excerpt, with the text on either side of it.
struct Place {
    std::uint64_t line = 1;
    std::string_view before;
    std::string_view after;
};

Place marked_place(const Excerpt& excerpt) {
    for (const ExcerptLine& line : excerpt.lines) {
        if (line.mark) {
            const std::string_view bytes = line.bytes;
            return {.line = line.number,
                    .before = bytes.substr(0, *line.mark),
                    .after = bytes.substr(*line.mark)};
        }
    }
    return {};
}

/// The word that the place is in or just behind.
std::string word_at(const Place& place) {
    constexpr std::string_view gaps = " \t\r\f\v";
    return std::string(place.before.substr(place.before.find_last_of(gaps) + 1))
        .append(place.after.substr(0, place.after.find_first_of(gaps)));
}

bool is_behind_word(const Place& place) {
    return place.after.empty() || is_whitespace(place.after.front());
}

std::string character_at(const Place& place) {
    if (place.after.empty()) {
        return "the end of the line";
    }
    return place.after.front() == ' ' ? "a space" : fmt::format("'{}'", glyphs_of(place.after).front().text);
}

/// Letters of other alphabets can look just like ours, so they are given by number too.
std::string quoted(const std::string& word, const Place& place) {
    constexpr std::size_t longest = 40;
    const std::optional<Character> character = first_character(place.after);
    const bool could_mislead = character && character->length > 1 && printable(place.after).front() != '<';
    return (word.size() > longest ? character_at(place) : fmt::format("'{}'", printable(word))) +
           (could_mislead ? fmt::format(" (with U+{:04X})", static_cast<std::uint32_t>(character->code))
                          : "");
}

std::string contrast(const Place& expected, const Place& actual) {
    const std::string wanted = word_at(expected);
    const std::string found = word_at(actual);
    const auto describe = [&](const std::string& word, const Place& place) {
        return (is_behind_word(expected) && is_behind_word(actual)) || wanted == found || word.empty()
                   ? character_at(place)
                   : quoted(word, place);
    };
    if (describe(wanted, expected) == describe(found, actual)) {
        return fmt::format("Line {} differs only in the newline at its end.", actual.line);
    }
    return fmt::format("Line {} differs: expected {} but found {}.", actual.line, describe(wanted, expected),
                       describe(found, actual));
}

}  // namespace

std::string explain_difference(const Evidence& evidence) {
    if (evidence.actual.lines.empty()) {
        return "The program printed nothing.";
    }
    const Place expected = marked_place(evidence.expected);
    const Place actual = marked_place(evidence.actual);
    switch (evidence.difference.value_or(Difference::Kind::differs)) {
        case Difference::Kind::ends_early:
            return fmt::format("The output ends too soon: more was expected on line {}.", expected.line);
        case Difference::Kind::goes_on:
            return fmt::format("The output is too long: nothing more was expected on line {}.", actual.line);
        case Difference::Kind::line_missing:
            return fmt::format("Line {} of the expected output is missing, or is not printed often enough.",
                               expected.line);
        case Difference::Kind::line_surplus:
            return fmt::format("Line {} of the output is not expected, or is printed too often.",
                               actual.line);
        case Difference::Kind::not_contained:
            return fmt::format("Line {} of the expected output does not appear in the output{}.",
                               expected.line, expected.line > 1 ? ", after the lines before it" : "");
        case Difference::Kind::differs: break;
    }
    return contrast(expected, actual);
}

}  // namespace judge
