// Writes the table that judge/base/date_words.cpp includes: a string for each of ICU's languages, English
// first. Each line of a string is a kind (Month, Weekday, Period of the day or Filler), a number, a space and
// a name. The number is the month, or has a bit for each hour of the period.
#include <unicode/dtfmtsym.h>
#include <unicode/dtptngen.h>
#include <unicode/measfmt.h>
#include <unicode/measure.h>
#include <unicode/rbnf.h>
#include <unicode/smpdtfmt.h>
#include <unicode/uchar.h>

#include <fstream>
#include <iostream>
#include <map>
#include <memory>
#include <set>
#include <span>
#include <sstream>

namespace {

using icu::UnicodeString;

struct Vocabulary {
    std::set<std::string> lines;
    std::map<std::string, unsigned> hours_of_period;
};

/// In lower case, with spaces for all that is not part of a word.
std::string letters_of(UnicodeString text) {
    text.toLower(icu::Locale::getRoot());
    UnicodeString letters;
    for (int at = 0; at < text.length(); at = text.moveIndex32(at, 1)) {
        const UChar32 code = text.char32At(at);
        letters.append((U_GET_GC_MASK(code) & (U_GC_L_MASK | U_GC_M_MASK)) != 0 ? code : UChar32(' '));
    }
    std::string utf8;
    return letters.trim().toUTF8String(utf8);
}

void add_fillers(const UnicodeString& text, Vocabulary& vocabulary) {
    std::istringstream words(letters_of(text));
    for (std::string word; words >> word;) {
        vocabulary.lines.insert("F0 " + word);
    }
}

/// A name such as "10月" is a number and a filler.
void add_name(const std::string& meaning, const UnicodeString& name, Vocabulary& vocabulary) {
    for (int at = 0; at < name.length(); at = name.moveIndex32(at, 1)) {
        if (u_isdigit(name.char32At(at)) != 0) {
            add_fillers(name, vocabulary);
            return;
        }
    }
    vocabulary.lines.insert(meaning + " " + letters_of(name));
}

void add_months_and_weekdays(const icu::Locale& locale, Vocabulary& vocabulary, UErrorCode& status) {
    using Symbols = icu::DateFormatSymbols;
    const Symbols symbols(locale, status);
    for (const auto context : {Symbols::FORMAT, Symbols::STANDALONE}) {
        for (const auto width : {Symbols::WIDE, Symbols::ABBREVIATED, Symbols::SHORT}) {
            int count = 0;
            const UnicodeString* names = symbols.getMonths(count, context, width);
            for (int month = 0; month < count; ++month) {
                add_name("M" + std::to_string(month + 1), names[month], vocabulary);
            }
            names = symbols.getWeekdays(count, context, width);
            for (int day = UCAL_SUNDAY; day < count; ++day) {
                add_name("W0", names[day], vocabulary);
            }
        }
    }
}

/// "PM", "noon" and "in the evening".
void add_periods(const icu::Locale& locale, Vocabulary& vocabulary, UErrorCode& status) {
    icu::SimpleDateFormat format(UnicodeString(), locale, status);
    format.setTimeZone(*icu::TimeZone::getGMT());
    for (const char* pattern : {"a", "aaaa", "aaaaa", "b", "B", "BBBB"}) {
        format.applyPattern(UnicodeString("mm") + pattern);
        for (unsigned half_hour = 0; half_hour < 48; ++half_hour) {
            UnicodeString name;
            format.format(half_hour * 1800e3, name);
            vocabulary.hours_of_period[letters_of(name)] |= 1U << (half_hour / 2);
        }
    }
}

/// The words that a pattern has between its fields, such as "de", "um" and "년".
void add_literals(UnicodeString pattern, Vocabulary& vocabulary) {
    bool is_quoted = false;
    for (int at = 0; at < pattern.length(); ++at) {
        is_quoted = is_quoted != (pattern[at] == '\'');
        if (!is_quoted && pattern[at] < 0x80) {
            pattern.setCharAt(at, ' ');
        }
    }
    add_fillers(pattern, vocabulary);
}

/// A pattern can put an ending on the month's name, as Mongolian does.
void add_inflected_months(const UnicodeString& pattern, icu::SimpleDateFormat& format,
                          Vocabulary& vocabulary) {
    if (const int last = pattern.indexOf("M'"); last >= 0) {
        const int first = pattern.indexOf('M');
        format.applyPattern(pattern.tempSubStringBetween(first, pattern.indexOf('\'', last + 2) + 1));
        for (int month = 0; month < 12; ++month) {
            UnicodeString name;
            add_name("M" + std::to_string(month + 1), format.format((month + 0.5) * 30 * 86400e3, name),
                     vocabulary);
        }
    }
}

void add_patterns(const icu::Locale& locale, Vocabulary& vocabulary, UErrorCode& status) {
    using icu::DateFormat;
    for (const auto style : {DateFormat::kFull, DateFormat::kLong, DateFormat::kMedium}) {
        const std::unique_ptr<DateFormat> format(DateFormat::createDateTimeInstance(style, style, locale));
        UnicodeString pattern;
        auto& simple = dynamic_cast<icu::SimpleDateFormat&>(*format);
        add_literals(simple.toPattern(pattern), vocabulary);
        add_inflected_months(pattern, simple, vocabulary);
    }
    const std::unique_ptr<icu::DateTimePatternGenerator> generator(
        icu::DateTimePatternGenerator::createInstance(locale, status));
    for (const char* skeleton : {"H", "yMMMMdHm"}) {
        add_literals(generator->getBestPattern(skeleton, status), vocabulary);
    }
}

/// The ends of "4th" and "1er", and the units of "23h51" and "23:51 uur".
void add_suffixes(const icu::Locale& locale, Vocabulary& vocabulary, UErrorCode& status) {
    const icu::RuleBasedNumberFormat ordinals(icu::URBNF_ORDINAL, locale, status);
    for (int day = 1; day <= 31; ++day) {
        UnicodeString text;
        add_fillers(ordinals.format(day, text), vocabulary);
    }
    using Unit = icu::MeasureUnit;
    for (const auto width : {UMEASFMT_WIDTH_WIDE, UMEASFMT_WIDTH_SHORT, UMEASFMT_WIDTH_NARROW}) {
        const icu::MeasureFormat format(locale, width, status);
        for (const auto make_unit :
             {Unit::createYear, Unit::createHour, Unit::createMinute, Unit::createSecond}) {
            for (const double amount : {1, 2, 5}) {
                const icu::Measure measure(amount, make_unit(status), status);
                UnicodeString text;
                icu::FieldPosition position;
                add_fillers(format.formatMeasures(&measure, 1, text, position, status), vocabulary);
            }
        }
    }
}

void write(const Vocabulary& vocabulary, std::ostream& out) {
    out << "R\"(";
    for (const std::string& line : vocabulary.lines) {
        out << line << '\n';
    }
    for (const auto& [name, hours] : vocabulary.hours_of_period) {
        out << 'P' << hours << ' ' << name << '\n';
    }
    out << ")\",\n";
}

}  // namespace

int main(int count, char** arguments) try {
    std::map<std::string, Vocabulary> languages;
    int locale_count = 0;
    const icu::Locale* locales = icu::Locale::getAvailableLocales(locale_count);
    for (icu::Locale locale : std::span(locales, locale_count)) {
        UErrorCode status = U_ZERO_ERROR;
        locale.setKeywordValue("calendar", "gregorian", status);
        locale.setKeywordValue("numbers", "latn", status);
        for (const auto add : {add_months_and_weekdays, add_periods, add_patterns, add_suffixes}) {
            add(locale, languages[locale.getLanguage()], status);
            if (U_FAILURE(status) != 0) {
                throw std::runtime_error(std::string(locale.getName()) + ": " + u_errorName(status));
            }
        }
    }
    std::ofstream out(arguments[count - 1]);
    write(languages.at("en"), out);
    languages.erase("en");
    for (const auto& [language, vocabulary] : languages) {
        write(vocabulary, out);
    }
    return out.flush() ? 0 : 1;
} catch (const std::exception& error) {
    std::cerr << "cannot list ICU's words for dates: " << error.what() << '\n';
    return 1;
}
