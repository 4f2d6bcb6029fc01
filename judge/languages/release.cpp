#include "judge/languages/release.hpp"

#include <algorithm>

#include "judge/base/words.hpp"

namespace judge {

std::string release_in(std::string_view version) {
    std::string text(version);
    std::ranges::replace_if(text, [](char c) { return !is_digit(c) && c != '.'; }, ' ');
    const std::vector<std::string> numbers = split_words(text);
    // A first release may be a bare "21".
    const auto dotted = std::ranges::find_if(numbers, [](const std::string& each) {
        return is_digit(each.front()) && split(each, '.').size() > 1;
    });
    if (dotted == numbers.end()) {
        return numbers.empty() || !is_digit(numbers.front().front()) ? ""
                                                                     : split(numbers.front(), '.').front();
    }
    // Where the first number hardly ever changes, the second counts too.
    const std::vector<std::string> parts = split(*dotted, '.');
    return naturally_before(parts[0], "4") ? parts[0] + "." + parts[1] : parts[0];
}

std::string describe_release(const Language& language, const std::string& release) {
    return (language.naming == Naming::java ? language.name : language.tool) + " " + release;
}

}  // namespace judge
