// What the words of a date mean, in the languages that ICU knows.
#pragma once

#include <bitset>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "judge/base/words.hpp"

namespace judge {

/// A number or a word, and the mark just before it.
struct DatePiece {
    std::string text;
    char after = ' ';

    [[nodiscard]] bool is_number() const { return is_digit(text.front()); }
    [[nodiscard]] int number() const { return std::stoi(text.substr(0, 9)); }
};

/// In lower case and without accents. A script without capitals may also lack spaces, so each of its letters
/// is a piece.
std::vector<DatePiece> date_pieces_of(std::string_view text);

/// The words between two numbers of a date. Their place limits what they can mean.
struct DatePhrase {
    enum class Place : std::uint8_t { before_date, in_date, before_time, after_time };

    std::vector<std::string> words;
    Place place = Place::before_date;
    bool may_name_month = false;
};

struct DateSense {
    int month = 0;          ///< 0 if none is named.
    std::bitset<24> hours;  ///< Those that a word such as "p.m." stands for; none without such a word.

    bool operator==(const DateSense&) const = default;
};

/// Every sense that the phrases have in a language that knows all of their words. English words fit any
/// language, since a server falls back on them, and phrases that are all English are taken as English.
std::vector<DateSense> senses_of(const std::vector<DatePhrase>& phrases);

}  // namespace judge
