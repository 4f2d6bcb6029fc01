#include "judge/checkers/contains.hpp"

#include <cstring>
#include <string>

#include "judge/base/encoding.hpp"
#include "judge/base/words.hpp"

namespace judge {
namespace {

/// Stands between any two units, so that a search cannot match half of one.
constexpr char unit_break = '\n';

/// Whether the character at `at` belongs to the word or number that the one before it is part of.
bool continues_unit(std::string_view text, std::size_t at) {
    const auto get = [&](std::size_t place) { return place < text.size() ? text[place] : ' '; };
    const auto is_in_word = [&](std::size_t place) {
        const char c = get(place);
        // Accented, Greek and Cyrillic letters have two bytes. Scripts without spaces, and symbols, have
        // more.
        const auto lead = static_cast<unsigned char>(is_utf8_continuation(c) ? get(place - 1) : c);
        return is_letter(c) || is_digit(c) || (lead >= 0xC3 && lead < 0xE0);
    };
    const auto is_in_number = [&](std::size_t place) {
        const bool is_sign = get(place) == '-' && !is_in_word(place - 1);
        return is_digit(get(place + 1)) && (is_sign || (get(place) == '.' && !is_letter(get(place - 1))));
    };
    return is_utf8_continuation(get(at)) || (is_in_word(at - 1) && is_in_word(at)) || is_in_number(at - 1) ||
           (is_digit(get(at - 1)) && get(at) == '.' && is_in_number(at));
}

std::string in_units(std::string_view text) {
    std::string units(1, unit_break);
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (!is_whitespace(text[at])) {
            units += text[at];
            units += at + 1 < text.size() && continues_unit(text, at + 1) ? "" : std::string(1, unit_break);
        }
    }
    return units;
}

}  // namespace

std::optional<Difference> compare_contained(std::string_view answer, std::string_view output) {
    std::size_t start = answer.starts_with(utf8_bom) ? utf8_bom.size() : 0;
    if (trim(answer.substr(start)).empty() && !trim(output).empty()) {
        return Difference{.kind = Difference::Kind::goes_on, .in_answer = 0, .in_output = 0};
    }
    const std::string printed = in_units(output);
    std::string_view rest = printed;
    for (const std::string& line : split(answer.substr(start), '\n')) {
        const std::string wanted = in_units(line);
        // Unlike find(), it takes linear time.
        const auto* found =
            static_cast<const char*>(::memmem(rest.data(), rest.size(), wanted.data(), wanted.size()));
        if (found == nullptr) {
            return Difference{.kind = Difference::Kind::not_contained, .in_answer = start};
        }
        rest = {found + wanted.size() - 1, rest.end()};
        start += line.size() + 1;
    }
    return std::nullopt;
}

}  // namespace judge
