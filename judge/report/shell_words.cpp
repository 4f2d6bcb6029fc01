#include "judge/report/shell_words.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "judge/base/printable.hpp"
#include "judge/base/words.hpp"

namespace judge {
namespace {

std::string as_shell_word(const std::string& word) {
    const auto is_plain = [](char c) {
        return is_letter(c) || is_digit(c) || contains("-_./=+,:@", {&c, 1});
    };
    if (!word.empty() && std::ranges::all_of(word, is_plain)) {
        return word;
    }
    if (printable(word) == word) {
        return "'" + replace_all(word, "'", R"('\'')") + "'";
    }
    std::string escaped;
    for (const char c : word) {
        escaped += is_plain(c) ? std::string(1, c) : fmt::format("\\x{:02x}", static_cast<unsigned char>(c));
    }
    return "$'" + escaped + "'";
}

}  // namespace

std::string as_shell_command(const std::vector<std::string>& words) {
    std::vector<std::string> quoted;
    std::ranges::transform(words, std::back_inserter(quoted), as_shell_word);
    return join(quoted, " ");
}

}  // namespace judge
