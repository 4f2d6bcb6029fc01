#include <algorithm>

#include "judge/base/words.hpp"
#include "judge/grading/expectations/expectations.hpp"

namespace judge {
namespace {

/// Each is NAME, or LANGUAGE=NAME. With none for this language, any exception will do.
std::vector<std::string> exceptions_for(const ExpectedResult& expected, const Language& language) {
    const auto same_python = [](const std::string& id) { return id == "pypy" ? "python" : id; };
    std::vector<std::string> names;
    for (const std::string& word : split_words(expected.text)) {
        const std::vector<std::string> parts = split(word, '=');
        if (parts.size() == 1 || same_python(parts.front()) == same_python(language.id)) {
            names.push_back(parts.back());
        }
    }
    return names;
}

/// Without its package or namespace.
std::string_view short_name(std::string_view type) {
    return type.substr(type.find_last_of(".:") + 1);
}

}  // namespace

std::optional<Unmet> check_exception(const ExpectedResult& expected, const FinishedRun& run) {
    const Record& record = run.seen.record;
    const std::vector<std::string> names = exceptions_for(expected, run.language);
    const auto is_expected = [&](const Value& type) {
        return std::ranges::count(names, short_name(type.text), short_name) > 0;
    };
    const bool has_raised = record.kind == Record::Kind::raised;
    if (has_raised && (names.empty() || std::ranges::any_of(record.value.items, is_expected))) {
        return std::nullopt;
    }
    constexpr std::size_t longest = 200;
    return Unmet{
        .mismatch = {
            .kind = has_raised ? Mismatch::Kind::other_exception : Mismatch::Kind::no_exception,
            .expected = names.empty() ? "an exception" : join(names, " or "),
            .actual = has_raised ? record.message.substr(0, longest) : in_a_few_words(record.value)}};
}

}  // namespace judge
