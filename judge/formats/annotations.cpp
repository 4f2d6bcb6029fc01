#include "judge/formats/annotations.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "judge/base/files.hpp"
#include "judge/base/words.hpp"

namespace judge {
namespace {

/// Older versions of DOMjudge took verdicts after either tag.
void read_annotation(std::string value, bool may_be_a_score, Annotations& annotations) {
    // What is left out includes the end of a comment, such as */.
    std::ranges::replace_if(
        value, [](char c) { return !is_letter(c) && !is_digit(c) && !contains("-_.", {&c, 1}); }, ' ');
    std::vector<std::string> words = split_words(value);
    std::erase_if(words,
                  [](const std::string& word) { return word.find_first_not_of("-.") == std::string::npos; });
    if (words.empty()) {
        throw ValueError("it has no value; add one");
    }
    if (may_be_a_score && words.size() == 1 && !is_letter(words.front().front())) {
        annotations.score = parse_number(words.front());
    } else {
        annotations.verdicts = verdicts_for(words);
    }
}

void add_annotations(const fs::path& path, int depth, Annotations& annotations) {
    constexpr int deepest = 15;
    if (fs::is_directory(path)) {
        for (const fs::path& entry : depth < deepest ? visible_entries(path) : std::vector<fs::path>()) {
            add_annotations(entry, depth + 1, annotations);
        }
        return;
    }
    const std::string text = fs::is_regular_file(path) ? lowercase(try_read_file(path).value_or("")) : "";
    for (const std::string_view tag : {"@EXPECTED_RESULTS@:", "@EXPECTED_SCORE@:"}) {
        const std::size_t at = text.find(lowercase(tag));
        try {
            if (at != std::string::npos) {
                read_annotation(text.substr(at + tag.size(), text.find('\n', at) - at - tag.size()),
                                contains(tag, "SCORE"), annotations);
            }
        } catch (const ValueError& error) {
            annotations.warnings.push_back(
                {.file = path,
                 .line = 1 + static_cast<int>(std::ranges::count(text.substr(0, at), '\n')),
                 .message = fmt::format("{} is not checked, because {}", tag.substr(0, tag.size() - 1),
                                        error.what())});
        }
    }
}

}  // namespace

/// The format has no verdict for memory, and files a flood of output anywhere.
std::set<Verdict> verdicts_for(const std::vector<std::string>& codes) {
    using enum Verdict;
    const std::vector<std::pair<std::string_view, std::set<Verdict>>> known = {
        {"AC ACCEPTED CORRECT", {accepted}},
        {"WA WRONG-ANSWER WRONG_ANSWER NO-OUTPUT NO_OUTPUT", {wrong_answer, output_limit}},
        {"TLE TIMELIMIT TIME_LIMIT_EXCEEDED", {time_limit, output_limit}},
        {"RTE RUN-ERROR RUN_TIME_ERROR", {runtime_error, memory_limit, output_limit}},
        {"OUTPUT-LIMIT OUTPUT_LIMIT", {output_limit}},
        {"COMPILER-ERROR COMPILER_ERROR", {compile_error}}};
    std::set<Verdict> verdicts;
    for (const std::string& code : codes) {
        const auto found = std::ranges::find_if(
            known, [&](const auto& each) { return is_one_of(lowercase(code), lowercase(each.first)); });
        if (found == known.end()) {
            throw ValueError(fmt::format("'{}' is not a verdict; write AC, WA, TLE or RTE", code));
        }
        verdicts.insert(found->second.begin(), found->second.end());
    }
    return verdicts;
}

Annotations read_annotations(const fs::path& program) {
    Annotations annotations;
    add_annotations(program, 0, annotations);
    return annotations;
}

}  // namespace judge
