#include "judge/lms/names.hpp"

#include <algorithm>
#include <functional>

#include "judge/base/encoding.hpp"
#include "judge/base/printable.hpp"
#include "judge/base/words.hpp"

namespace judge {
namespace {

bool is_foreign(char c) {
    return (c & 0x80) != 0 || c == '?';
}

/// Platforms drop apostrophes from file names.
std::vector<std::string> words_of(std::string_view name) {
    std::string text = replace_all(replace_all(fold_case(std::string(name)), "'", ""), "’", "");
    text = replace_all(replace_all(text, "\u00a0", " "), "\u3000", " ");
    std::ranges::replace_if(
        text, [](char c) { return !is_letter(c) && !is_digit(c) && !is_foreign(c); }, ' ');
    std::vector<std::string> words = split_words(text);
    std::erase_if(words,
                  [](const std::string& word) { return word.find_first_not_of('?') == std::string::npos; });
    return words;
}

/// Accents get dropped, spelt out or garbled on the way, so of such a word only the plain letters count.
bool is_spelling_of(std::string accented, std::string_view other) {
    if (std::erase_if(accented, is_foreign) == 0 || accented.empty()) {
        return false;
    }
    std::size_t at = 0;
    const auto plain_letters =
        static_cast<std::size_t>(std::ranges::count_if(other, std::not_fn(is_foreign)));
    return plain_letters <= (2 * accented.size()) + 2 && std::ranges::all_of(accented, [&](char c) {
               at = other.find(c, at);
               return at++ != std::string_view::npos;
           });
}

bool has_word(const std::vector<std::string>& words, const std::string& word) {
    return std::ranges::any_of(words, [&](const std::string& other) {
        return other == word || is_spelling_of(word, other) || is_spelling_of(other, word);
    });
}

}  // namespace

Agreement agreement_of(std::string_view left, std::string_view right) {
    std::vector<std::string> fewer = words_of(left);
    std::vector<std::string> more = words_of(right);
    if (fewer.empty() || more.empty()) {
        return Agreement::unknown;
    }
    if (fewer.size() > more.size()) {
        std::swap(fewer, more);
    }
    const auto is_shared = [&](const std::string& word) { return has_word(more, word); };
    if (name_key(left) == name_key(right) || std::ranges::all_of(fewer, is_shared)) {
        return Agreement::full;
    }
    const auto tells = [&](const std::string& word) {
        return word.size() > 1 && !is_digit(word.front()) && is_shared(word);
    };
    return std::ranges::any_of(fewer, tells) ? Agreement::part : Agreement::none;
}

std::ptrdiff_t surplus_of_words(std::string_view left, std::string_view right) {
    return std::ssize(words_of(left)) - std::ssize(words_of(right));
}

std::string name_key(std::string_view name) {
    std::string key = join(words_of(name), "");
    const auto digits = std::ranges::stable_partition(key, std::not_fn(is_digit));
    std::sort(key.begin(), digits.begin());
    return key;
}

bool sounds_like_a_team(std::string_view name) {
    return std::ranges::any_of(words_of(name), [](std::string word) {
        std::erase_if(word, is_digit);
        return is_one_of(
            word, "team group groep gruppe groupe grupo gruppo équipe equipo standaardgroep standardgruppe");
    });
}

std::string as_file_name(std::string_view text) {
    constexpr std::size_t longest = 100;
    std::string name;
    for (const Glyph& glyph : glyphs_of(text)) {
        const char first = glyph.text.front();
        const bool is_safe = is_letter(first) || is_digit(first) || (first & 0x80) != 0 ||
                             (!name.empty() && contains("-.@ ", glyph.text));
        if (name.size() < longest) {
            name += is_safe ? glyph.text : "_";
        }
    }
    return name.empty() || name.ends_with('.') || name.ends_with(' ') ? name + "_" : name;
}

}  // namespace judge
