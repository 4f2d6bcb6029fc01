#include "judge/authoring/shrink.hpp"

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <optional>
#include <unordered_set>
#include <utility>
#include <vector>

#include "judge/base/words.hpp"

namespace judge {
namespace {

using Line = std::vector<std::string>;
using Lines = std::vector<Line>;

struct Place {
    std::size_t line = 0;
    std::size_t word = 0;
};

/// A stretch of lines, words or characters to drop.
struct Cut {
    std::size_t start = 0;
    std::size_t length = 0;

    void make_in(auto& items) const {
        const auto first = items.begin() + static_cast<std::ptrdiff_t>(start);
        items.erase(first, first + static_cast<std::ptrdiff_t>(length));
    }
};

std::optional<std::int64_t> whole_number(const std::string& word) {
    std::int64_t number = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
    return error == std::errc() && std::to_string(number) == word ? std::optional(number) : std::nullopt;
}

class Shrinker {
public:
    Shrinker(const std::string& input, const std::function<bool(const std::string&)>& still_fails,
             const std::function<bool()>& may_go_on)
        : best_(input),
          seen_{std::hash<std::string>()(input)},
          still_fails_(still_fails),
          may_go_on_(may_go_on) {
        for (const std::string& line : split(input, '\n')) {
            // The extra space keeps one at the line's end.
            lines_.push_back(line.empty() ? Line() : split(line + " ", ' '));
        }
    }

    std::string run() {
        for (std::string before; before != best_ && may_go_on_();) {
            before = best_;
            drop_lines();
            for (std::size_t line = 0; line < lines_.size(); ++line) {
                drop_words(line);
            }
            for (std::size_t line = 0; line < lines_.size(); ++line) {
                for (std::size_t word = 0; word < lines_[line].size() && may_go_on_(); ++word) {
                    simplify({.line = line, .word = word});
                }
            }
        }
        return best_;
    }

private:
    bool offer(Lines candidate) {
        std::string text;
        for (const Line& line : candidate) {
            text += join(line, " ") + "\n";
        }
        if (!may_go_on_() || !seen_.insert(std::hash<std::string>()(text)).second || !still_fails_(text)) {
            return false;
        }
        lines_ = std::move(candidate);
        best_ = std::move(text);
        return true;
    }

    /// Offers `candidate` with each of `counts` lowered in turn, and then as it is.
    bool offer(const Lines& candidate, const std::vector<Place>& counts, std::size_t lower_by) {
        return std::ranges::any_of(counts,
                                   [&](Place place) {
                                       Lines recounted = candidate;
                                       std::string& count = recounted[place.line][place.word];
                                       count = std::to_string(whole_number(count).value_or(0) -
                                                              static_cast<std::int64_t>(lower_by));
                                       return offer(std::move(recounted));
                                   }) ||
               offer(candidate);
    }

    /// The numbers from `least` to `most` that come before `end` and could be counts: those that start a line
    /// or stand in a short one. The first few and the nearest few will do.
    [[nodiscard]] std::vector<Place> counts_before(Place end, std::size_t least, std::size_t most) const {
        constexpr std::size_t short_line = 4;
        constexpr std::ptrdiff_t few = 2;
        std::vector<Place> places;
        for (std::size_t line = 0; line <= end.line; ++line) {
            const std::size_t words = lines_[line].size() > short_line ? 1 : lines_[line].size();
            for (std::size_t word = 0; word < (line == end.line ? std::min(words, end.word) : words);
                 ++word) {
                const std::int64_t number = whole_number(lines_[line][word]).value_or(-1);
                if (std::cmp_greater_equal(number, least) && std::cmp_less_equal(number, most)) {
                    places.push_back({.line = line, .word = word});
                }
            }
        }
        if (std::ssize(places) > 2 * few) {
            places.erase(places.begin() + few, places.end() - few);
        }
        return places;
    }

    /// Tries halves, then quarters, and so on down to single items, each from the back.
    void try_cuts(const std::function<std::size_t()>& size, const std::function<bool(Cut)>& make) {
        for (std::size_t length = std::max<std::size_t>(size() / 2, 1); length > 0; length /= 2) {
            for (std::size_t end = size(); end >= length && may_go_on_(); end -= length) {
                make({.start = end - length, .length = length});
            }
        }
    }

    void drop_lines() {
        try_cuts([&] { return lines_.size(); },
                 [&](Cut cut) {
                     Lines candidate = lines_;
                     cut.make_in(candidate);
                     const std::vector<Place> counts = counts_before({.line = cut.start}, 1, lines_.size());
                     // The lines are so many items, or else one case of several.
                     return offer(candidate, counts_before({.line = cut.start}, cut.length, lines_.size()),
                                  cut.length) ||
                            offer(candidate, counts, 1);
                 });
    }

    void drop_words(std::size_t line) {
        try_cuts([&] { return lines_[line].size(); },
                 [&](Cut cut) {
                     const std::size_t size = lines_[line].size();
                     const std::vector<Place> counts = counts_before({.line = line, .word = cut.start},
                                                                     std::max(size - 1, cut.length), size);
                     Lines candidate = lines_;
                     cut.make_in(candidate[line]);
                     if (offer(candidate, counts, cut.length)) {
                         return true;
                     }
                     // Lists of one length, or a grid.
                     for (std::size_t below = line + 1;
                          below < candidate.size() && candidate[below].size() == size; ++below) {
                         cut.make_in(candidate[below]);
                     }
                     return offer(candidate, counts, cut.length);
                 });
    }

    void drop_characters(Place place) {
        try_cuts([&] { return word_at(place).size(); },
                 [&](Cut cut) {
                     const std::size_t size = word_at(place).size();
                     Lines candidate = lines_;
                     cut.make_in(candidate[place.line][place.word]);
                     return cut.length < size &&
                            offer(candidate, counts_before(place, size, size), cut.length);
                 });
    }

    void simplify(Place place) {
        const std::optional<std::int64_t> number = whole_number(word_at(place));
        if (!number) {
            drop_characters(place);
            return;
        }
        const auto offer_number = [&](std::int64_t value) {
            Lines candidate = lines_;
            candidate[place.line][place.word] = std::to_string(value);
            return offer(std::move(candidate));
        };
        if (*number == 0 || offer_number(0) || *number == 1 || offer_number(1)) {
            return;
        }
        // Halves the gap between a value that fails and one that does not.
        for (std::int64_t fails = *number, passes = 0; (fails - passes) / 2 != 0 && may_go_on_();) {
            const std::int64_t middle = passes + ((fails - passes) / 2);
            (offer_number(middle) ? fails : passes) = middle;
        }
    }

    [[nodiscard]] const std::string& word_at(Place place) const { return lines_[place.line][place.word]; }

    Lines lines_;
    std::string best_;
    std::unordered_set<std::size_t> seen_;
    const std::function<bool(const std::string&)>& still_fails_;
    const std::function<bool()>& may_go_on_;
};

}  // namespace

std::string shrink(const std::string& input, const std::function<bool(const std::string&)>& still_fails,
                   const std::function<bool()>& may_go_on) {
    return Shrinker(input, still_fails, may_go_on).run();
}

}  // namespace judge
