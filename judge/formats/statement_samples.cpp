#include "judge/formats/statement_samples.hpp"

#include <algorithm>
#include <array>

#include "judge/base/words.hpp"
#include "judge/formats/markdown.hpp"

namespace judge {
namespace {

using markdown::Block;

constexpr std::array sample_words = {"sample",  "example", "voorbeeld", "beispiel",
                                     "exemple", "ejemplo", "样例",      "示例"};
constexpr std::array input_words = {"input", "invoer", "eingabe", "entrée", "entrada", "输入"};
constexpr std::array output_words = {"output", "uitvoer", "ausgabe", "sortie", "salida", "输出"};

bool mentions(const std::string& text, const auto& words) {
    return std::ranges::any_of(words, [&](const char* word) { return text.find(word) != std::string::npos; });
}

/// The last line of text before a code block.
std::string label_of(const std::vector<Block>& blocks, std::size_t code) {
    if (code == 0 || blocks[code - 1].kind == Block::Kind::code) {
        return "";
    }
    const std::string_view text = trim(blocks[code - 1].text);
    return lowercase(text.substr(text.rfind('\n') + 1));
}

}  // namespace

std::vector<StatementSample> find_samples(std::string_view source) {
    const std::vector<Block> blocks = markdown::blocks_of(source);
    std::vector<StatementSample> samples;
    const Block* input = nullptr;
    int section_level = 0;  // Of the heading that opened the samples; 0 outside them.
    for (std::size_t index = 0; index < blocks.size(); ++index) {
        const Block& block = blocks[index];
        if (block.kind == Block::Kind::heading && (section_level == 0 || block.level <= section_level)) {
            section_level = mentions(lowercase(block.text), sample_words) ? block.level : 0;
        }
        if (block.kind != Block::Kind::code) {
            continue;
        }
        const bool fence_tells = is_one_of(lowercase(block.info), "input output");
        const std::string label = fence_tells ? lowercase(block.info) : label_of(blocks, index);
        if (mentions(label, input_words) && !(input != nullptr && mentions(label, output_words))) {
            const bool is_sample = fence_tells || section_level > 0 || mentions(label, sample_words);
            input = is_sample ? &block : nullptr;
        } else if (input != nullptr) {
            samples.push_back({.input = input->text,
                               .output = block.text,
                               .input_line = input->line,
                               .output_line = block.line});
            input = nullptr;
        }
    }
    return samples;
}

}  // namespace judge
