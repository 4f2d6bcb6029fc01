#include "judge/base/date_words.hpp"

#include <unicode/normalizer2.h>
#include <unicode/uchar.h>

#include <algorithm>
#include <functional>
#include <unordered_map>
#include <utility>

#include "judge/base/errors.hpp"

namespace judge {
namespace {

/// cmake/list_date_words.cpp writes them, and describes their form.
constexpr std::string_view vocabularies[] = {
#include "judge/base/date_words.inc"
};
constexpr std::size_t english = 0;

/// People and platforms write these, but ICU does not. They fit any language.
constexpr std::string_view more_words =
    "F0 t\nF0 the\nF0 of\nF0 on\nF0 by\nF0 o'clock\nF0 del\nF0 a la\nF0 a las\nF0 hs\nW0 tues\nW0 weds\nW0 "
    "thur\nW0 thurs\n"
    "O0 am\nO0 den\nO0 el\nO0 em\nO0 il\nO0 le\nO0 op\n";

struct WordMeaning {
    enum class Kind : char { month = 'M', weekday = 'W', period = 'P', filler = 'F', opening = 'O' };

    Kind kind = Kind::filler;
    std::size_t language = english;
    unsigned long value = 0;
};

/// By a name's pieces, with a space after each.
using Dictionary = std::unordered_map<std::string, std::vector<WordMeaning>>;

void add_vocabulary(std::string_view lines, std::size_t language, Dictionary& dictionary) {
    for (const std::string& line : split(lines, '\n')) {
        std::string key;
        for (const DatePiece& piece : date_pieces_of(line.substr(line.find(' ')))) {
            key += piece.text + ' ';
        }
        const auto kind = static_cast<WordMeaning::Kind>(line.front());
        std::vector<WordMeaning>& meanings = dictionary[key];
        const auto is_english_month = [](const WordMeaning& meaning) {
            return meaning.language == english && meaning.kind == WordMeaning::Kind::month;
        };
        // Or "Mar" and "May" could never be read, since each is another month in some language.
        if (kind != WordMeaning::Kind::month || std::ranges::none_of(meanings, is_english_month)) {
            meanings.push_back({.kind = kind, .language = language, .value = std::stoul(line.substr(1))});
        }
    }
}

const Dictionary& date_dictionary() {
    static const Dictionary dictionary = [] {
        Dictionary all;
        add_vocabulary(more_words, english, all);
        for (std::size_t language = 0; language < std::size(vocabularies); ++language) {
            add_vocabulary(vocabularies[language], language, all);
        }
        return all;
    }();
    return dictionary;
}

bool fits_place(const WordMeaning& meaning, std::string_view name, const DatePhrase& phrase) {
    using enum DatePhrase::Place;
    switch (meaning.kind) {
        case WordMeaning::Kind::month: return phrase.may_name_month;
        case WordMeaning::Kind::weekday: return phrase.place != in_date;
        // Before the time, "a" is more likely "at".
        case WordMeaning::Kind::period:
            return phrase.place == after_time || (phrase.place == before_time && trim(name).size() > 1);
        case WordMeaning::Kind::opening: return phrase.place == before_date;
        case WordMeaning::Kind::filler: break;
    }
    return true;
}

/// A name that some language has for a run of a phrase's words.
struct NameMatch {
    std::size_t end = 0;
    std::vector<WordMeaning> meanings;
};

/// For each word, the names that start with it, the longest first.
std::vector<std::vector<NameMatch>> matches_in(const DatePhrase& phrase) {
    std::vector<std::vector<NameMatch>> matches(phrase.words.size());
    for (std::size_t start = 0; start < phrase.words.size(); ++start) {
        std::string key;
        for (std::size_t end = start; end < phrase.words.size(); ++end) {
            key += phrase.words[end] + ' ';
            if (const auto found = date_dictionary().find(key); found != date_dictionary().end()) {
                NameMatch& match = *matches[start].insert(matches[start].begin(), {.end = end + 1});
                std::ranges::copy_if(
                    found->second, std::back_inserter(match.meanings),
                    [&](const WordMeaning& meaning) { return fits_place(meaning, key, phrase); });
            }
        }
    }
    return matches;
}

/// It has no meanings if the language knows none of the names.
NameMatch longest_in(std::size_t language, const std::vector<NameMatch>& matches) {
    NameMatch longest;
    for (auto match = matches.begin(); match != matches.end() && longest.meanings.empty(); ++match) {
        longest.end = match->end;
        std::ranges::copy_if(match->meanings, std::back_inserter(longest.meanings),
                             [&](const WordMeaning& meaning) {
                                 return meaning.language == language || meaning.language == english;
                             });
    }
    return longest;
}

void add_sense(const DateSense& sense, std::vector<DateSense>& senses) {
    if (std::ranges::count(senses, sense) == 0) {
        senses.push_back(sense);
    }
}

/// Each of the senses with each of the meanings, unless they contradict each other.
std::vector<DateSense> with_meanings(const std::vector<DateSense>& senses,
                                     const std::vector<WordMeaning>& meanings) {
    std::vector<DateSense> results;
    for (const WordMeaning& meaning : meanings) {
        for (DateSense sense : senses) {
            bool agrees = true;
            if (meaning.kind == WordMeaning::Kind::month) {
                const int month = static_cast<int>(meaning.value);
                agrees = sense.month == 0 || sense.month == month;
                sense.month = month;
            } else if (meaning.kind == WordMeaning::Kind::period) {
                sense.hours =
                    (sense.hours.none() ? ~sense.hours : sense.hours) & std::bitset<24>(meaning.value);
                agrees = sense.hours.any();
            }
            if (agrees) {
                add_sense(sense, results);
            }
        }
    }
    return results;
}

icu::UnicodeString decomposed(std::string_view text) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::Normalizer2* form = icu::Normalizer2::getNFDInstance(status);
    if (U_FAILURE(status) != 0) {
        throw HostError(std::string("cannot use ICU: ") + u_errorName(status));
    }
    return form->normalize(icu::UnicodeString::fromUTF8(text).foldCase(), status);
}

}  // namespace

std::vector<DatePiece> date_pieces_of(std::string_view text) {
    enum class Kind : std::uint8_t { mark, digit, cased, single };
    const auto kind_of = [](UChar32 code) {
        const auto category = U_GET_GC_MASK(code);
        if (code < 0x80 && is_digit(static_cast<char>(code))) {
            return Kind::digit;
        }
        if ((category & U_GC_LC_MASK) != 0) {
            return Kind::cased;
        }
        // A question mark is what a wrong code page leaves of a letter.
        const bool is_mark =
            code < 0x80 || (category & (U_GC_P_MASK | U_GC_Z_MASK | U_GC_CF_MASK | U_GC_SM_MASK)) != 0;
        return is_mark && code != '?' ? Kind::mark : Kind::single;
    };
    const icu::UnicodeString plain = decomposed(text);
    std::vector<DatePiece> pieces;
    Kind previous = Kind::mark;
    char mark = ' ';
    for (int at = 0; at < plain.length(); at = plain.moveIndex32(at, 1)) {
        const UChar32 code = plain.char32At(at);
        if (ublock_getCode(code) == UBLOCK_COMBINING_DIACRITICAL_MARKS) {
            continue;
        }
        const Kind kind = kind_of(code);
        if (kind == Kind::mark) {
            mark = code < 0x80 ? static_cast<char>(code) : ' ';
            mark = u_hasBinaryProperty(code, UCHAR_DASH) != 0 ? '-' : mark;
        } else {
            if (kind != previous || kind == Kind::single) {
                pieces.push_back({.after = std::exchange(mark, ' ')});
            }
            icu::UnicodeString(code).toUTF8String(pieces.back().text);
        }
        previous = kind;
    }
    return pieces;
}

std::vector<DateSense> senses_of(const std::vector<DatePhrase>& phrases) {
    std::vector<std::vector<DateSense>> in_language(std::size(vocabularies), {DateSense()});
    for (const DatePhrase& phrase : phrases) {
        const std::vector<std::vector<NameMatch>> matches = matches_in(phrase);
        for (std::size_t language = 0; language < in_language.size(); ++language) {
            for (std::size_t word = 0; word < matches.size() && !in_language[language].empty();) {
                NameMatch name = longest_in(language, matches[word]);
                const auto is_period = [](const WordMeaning& meaning) {
                    return meaning.kind == WordMeaning::Kind::period;
                };
                // "am" is also Welsh for "at", but not after the time.
                if (phrase.place == DatePhrase::Place::after_time &&
                    std::ranges::any_of(name.meanings, is_period)) {
                    std::erase_if(name.meanings, std::not_fn(is_period));
                }
                in_language[language] = with_meanings(in_language[language], name.meanings);
                word = name.end;
            }
        }
    }
    // Or "12:30 h" would be in doubt, since "h" names a part of the day in some language.
    if (!in_language[english].empty()) {
        return in_language[english];
    }
    std::vector<DateSense> all;
    for (const std::vector<DateSense>& senses : in_language) {
        for (const DateSense& sense : senses) {
            add_sense(sense, all);
        }
    }
    return all;
}

}  // namespace judge
