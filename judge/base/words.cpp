#include "judge/base/words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

namespace judge {
namespace {

/// Edits that turn one word into the other; swapping two neighbours is one edit.
std::size_t edit_distance(std::string_view from, std::string_view to) {
    std::vector<std::vector<std::size_t>> cost(from.size() + 1, std::vector<std::size_t>(to.size() + 1));
    std::iota(cost[0].begin(), cost[0].end(), 0);
    for (std::size_t i = 1; i <= from.size(); ++i) {
        cost[i][0] = i;
        for (std::size_t j = 1; j <= to.size(); ++j) {
            const std::size_t replacing = cost[i - 1][j - 1] + (from[i - 1] == to[j - 1] ? 0 : 1);
            cost[i][j] = std::min({cost[i - 1][j] + 1, cost[i][j - 1] + 1, replacing});
            if (i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1]) {
                cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
            }
        }
    }
    return cost.back().back();
}

/// Removes the digits at the front of `text`, and returns them without leading zeros.
std::string_view take_number(std::string_view& text) {
    const auto length = static_cast<std::size_t>(std::ranges::find_if_not(text, is_digit) - text.begin());
    const std::size_t zeros = std::min(text.find_first_not_of('0'), length);
    const std::string_view number = text.substr(zeros, length - zeros);
    text.remove_prefix(length);
    return number;
}

}  // namespace

std::string_view trim(std::string_view text) {
    while (!text.empty() && is_whitespace(text.front())) {
        text.remove_prefix(1);
    }
    while (!text.empty() && is_whitespace(text.back())) {
        text.remove_suffix(1);
    }
    return text;
}

std::string lowercase(std::string_view text) {
    std::string result(text);
    for (char& c : result) {
        c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    }
    return result;
}

std::string capitalised(std::string sentence) {
    if (!sentence.empty() && sentence.front() >= 'a' && sentence.front() <= 'z') {
        sentence.front() = static_cast<char>(sentence.front() - 'a' + 'A');
    }
    return sentence;
}

std::string replace_all(std::string text, std::string_view from, std::string_view to) {
    // Replacing in place would move the rest of the text each time.
    std::string result;
    std::size_t copied = 0;
    for (auto at = text.find(from); at != std::string::npos; at = text.find(from, copied)) {
        result.append(text, copied, at - copied).append(to);
        copied = at + from.size();
    }
    text.replace(0, copied, result);
    return text;
}

std::string join(const std::vector<std::string>& parts, std::string_view separator) {
    std::string text;
    for (const std::string& part : parts) {
        text.append(&part == parts.data() ? "" : separator).append(part);
    }
    return text;
}

std::vector<std::string> split(std::string_view text, char separator) {
    std::vector<std::string> parts;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find(separator), text.size());
        parts.emplace_back(text.substr(0, end));
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return parts;
}

std::vector<std::string> split_words(std::string_view text) {
    std::vector<std::string> words;
    for (text = trim(text); !text.empty(); text = trim(text.substr(words.back().size()))) {
        words.emplace_back(text.begin(), std::ranges::find_if(text, is_whitespace));
    }
    return words;
}

bool is_one_of(std::string_view word, std::string_view words) {
    for (std::size_t start = 0; start < words.size();) {
        const std::size_t end = std::min(words.find(' ', start), words.size());
        if (words.substr(start, end - start) == word) {
            return true;
        }
        start = end + 1;
    }
    return false;
}

std::string some_of(std::vector<std::string> names) {
    constexpr std::size_t most_named = 5;
    const std::size_t count = names.size();
    names.resize(std::min(count, most_named));
    return join(names, ", ") + (count > most_named ? fmt::format(" and {} more", count - most_named) : "");
}

std::string without_copy_number(std::string stem) {
    const std::size_t bracket = stem.rfind('(');
    if (stem.ends_with(')') && bracket != std::string::npos &&
        stem.find_first_not_of("0123456789", bracket + 1) == stem.size() - 1) {
        stem.erase(bracket);
    }
    return stem;
}

std::string counted(std::size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

bool naturally_before(std::string_view left, std::string_view right) {
    const bool bytewise = left < right;  // Settles "01" against "1".
    while (!left.empty() && !right.empty()) {
        if (is_digit(left.front()) && is_digit(right.front())) {
            const std::string_view left_number = take_number(left);
            const std::string_view right_number = take_number(right);
            if (left_number != right_number) {
                return std::pair(left_number.size(), left_number) <
                       std::pair(right_number.size(), right_number);
            }
        } else if (left.front() != right.front()) {
            return left < right;
        } else {
            left.remove_prefix(1);
            right.remove_prefix(1);
        }
    }
    return left.empty() && right.empty() ? bytewise : left.empty();
}

std::string suggest(std::string_view word, const std::vector<std::string>& known) {
    constexpr std::size_t longest_typo = 64;
    const std::string typed = lowercase(word.substr(0, longest_typo));
    const std::string* nearest = nullptr;
    std::size_t least = std::max<std::size_t>(2, typed.size() / 3 + 1) + 1;
    for (const std::string& candidate : known) {
        const std::string name = lowercase(candidate);
        const bool one_holds_other = std::min(typed.size(), name.size()) >= 3 &&
                                     (typed.find(name) != std::string::npos || name.starts_with(typed));
        const std::size_t distance = std::min(edit_distance(typed, name), one_holds_other ? 2 : least);
        if (distance < least && distance < std::max(typed.size(), name.size())) {
            least = distance;
            nearest = &candidate;
        }
    }
    if (nearest != nullptr) {
        return fmt::format("did you mean '{}'?", *nearest);
    }
    return known.empty() ? "there are none to choose from" : "choose from: " + join(known, ", ");
}

}  // namespace judge
