#include "judge/formats/statement_samples.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "judge/base/words.hpp"

namespace judge {
namespace {

constexpr std::array sample_words = {"sample",  "example", "voorbeeld", "beispiel",
                                     "exemple", "ejemplo", "样例",      "示例"};
constexpr std::array input_words = {"input", "invoer", "eingabe", "entrée", "entrada", "输入"};
constexpr std::array output_words = {"output", "uitvoer", "ausgabe", "sortie", "salida", "输出"};

bool mentions(const std::string& text, const auto& words) {
    return std::ranges::any_of(words, [&](const char* word) { return text.find(word) != std::string::npos; });
}

/// Takes a statement's blocks in order.
class SampleFinder {
public:
    void heading(std::size_t level, std::string_view text) {
        label_ = lowercase(text);
        section_level_ = level <= section_level_ ? 0 : section_level_;
        if (section_level_ == 0 && mentions(label_, sample_words)) {
            section_level_ = level;
        }
    }

    void prose(std::string_view line) { label_ = lowercase(line); }

    void code(const std::string& fence_word, std::string text, int line) {
        const bool fence_tells = fence_word == "input" || fence_word == "output";
        const bool is_sample = fence_tells || section_level_ > 0 || mentions(label_, sample_words);
        const std::string& label = fence_tells ? fence_word : label_;
        if (mentions(label, input_words) && !(open_ && mentions(label, output_words))) {
            open_.reset();
            if (is_sample) {
                open_ = {.input = std::move(text), .input_line = line};
            }
        } else if (open_) {
            samples.push_back({.input = open_->input,
                               .output = std::move(text),
                               .input_line = open_->input_line,
                               .output_line = line});
            open_.reset();
        }
        label_.clear();
    }

    std::vector<StatementSample> samples;

private:
    std::string label_;              ///< The last line of text before the block.
    std::size_t section_level_ = 0;  ///< Of the heading that opened the samples; 0 outside them.
    std::optional<StatementSample> open_;
};

using Lines = std::vector<std::string>;

std::size_t run_of(char c, std::string_view text) {
    return std::min(text.find_first_not_of(c), text.size());
}

bool is_indented(std::string_view line) {
    return line.starts_with("    ") || line.starts_with('\t');
}

/// Both of these read the code block that starts on line `at`, and return its last line.
std::size_t read_fenced(const Lines& lines, std::size_t at, SampleFinder& finder) {
    const std::string_view opening = trim(lines[at]);
    const std::string_view fence = opening.substr(0, run_of(opening.front(), opening));
    const std::size_t indent = run_of(' ', lines[at]);
    std::string text;
    std::size_t end = at + 1;
    for (; end < lines.size() && !trim(lines[end]).starts_with(fence); ++end) {
        text += lines[end].substr(std::min(indent, run_of(' ', lines[end]))) + "\n";
    }
    finder.code(lowercase(trim(opening.substr(fence.size()))), text, static_cast<int>(at) + 2);
    return end;
}

std::size_t read_indented(const Lines& lines, std::size_t at, SampleFinder& finder) {
    std::string text;
    std::size_t end = at;
    for (; end < lines.size() && (is_indented(lines[end]) || trim(lines[end]).empty()); ++end) {
        text += lines[end].substr(
                    lines[end].starts_with('\t') ? 1 : std::min<std::size_t>(4, lines[end].size())) +
                "\n";
    }
    finder.code("", text.substr(0, text.find_last_not_of('\n') + 2), static_cast<int>(at) + 1);
    return end - 1;
}

}  // namespace

std::vector<StatementSample> find_samples(std::string_view markdown) {
    const Lines lines = split(markdown, '\n');
    SampleFinder finder;
    for (std::size_t at = 0; at < lines.size(); ++at) {
        const std::string_view line = trim(lines[at]);
        if (line.empty()) {
            continue;
        }
        const bool follows_text = at > 0 && !trim(lines[at - 1]).empty();
        if (line.starts_with("```") || line.starts_with("~~~")) {
            at = read_fenced(lines, at, finder);
        } else if (is_indented(lines[at])) {
            at = read_indented(lines, at, finder);
        } else if (line.starts_with('#')) {
            finder.heading(run_of('#', line), line);
        } else if (follows_text && line.find_first_not_of("=-") == std::string_view::npos) {
            finder.heading(line.starts_with('=') ? 1 : 2, lines[at - 1]);
        } else {
            finder.prose(line);
        }
    }
    return finder.samples;
}

}  // namespace judge
