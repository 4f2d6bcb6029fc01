#include "judge/authoring/packs/statements.hpp"

#include <fmt/format.h>

#include <set>

#include "judge/base/words.hpp"
#include "judge/formats/markdown.hpp"
#include "judge/formats/statement_samples.hpp"

namespace judge {
namespace {

using markdown::Block;

/// A few words such as "Input:". A longer text may explain the sample, so it stays.
bool is_label(const Block& block) {
    constexpr std::size_t most_words = 4;
    constexpr std::size_t most_bytes = 30;
    return block.kind == Block::Kind::prose && split_words(block.text).size() <= most_words &&
           block.text.size() <= most_bytes;
}

/// The samples' code blocks, their labels, and the headings that have nothing else under them.
std::set<std::size_t> blocks_of_samples(const std::string& statement, const std::vector<Block>& blocks) {
    std::set<int> lines;
    for (const StatementSample& sample : find_samples(statement)) {
        lines.insert({sample.input_line, sample.output_line});
    }
    const auto is_sample = [&](std::size_t index) {
        return index < blocks.size() && blocks[index].kind == Block::Kind::code &&
               lines.contains(blocks[index].line);
    };
    std::set<std::size_t> found;
    const Block* next_kept = nullptr;
    for (std::size_t index = blocks.size(); index-- > 0;) {
        const Block& block = blocks[index];
        const bool ends_section = next_kept == nullptr || (next_kept->kind == Block::Kind::heading &&
                                                           next_kept->level <= block.level);
        if (is_sample(index) || (is_label(block) && is_sample(index + 1)) ||
            (block.kind == Block::Kind::heading && found.contains(index + 1) && ends_section)) {
            found.insert(index);
        } else {
            next_kept = &block;
        }
    }
    return found;
}

/// Written as numeric references, no character is taken for markup, in Markdown or in HTML.
std::string as_markdown(std::string_view text) {
    std::string source;
    for (const char c : text) {
        source += c >= ' ' && c <= '~' ? fmt::format("&#{};", static_cast<int>(c)) : std::string{c};
    }
    return source;
}

}  // namespace

std::string as_latex(const std::string& name, const std::string& statement) {
    const std::vector<Block> blocks = markdown::blocks_of(statement);
    std::set<std::size_t> omitted = blocks_of_samples(statement, blocks);
    if (!blocks.empty() && blocks.front().level == 1) {
        omitted.insert(0);
    }
    return fmt::format("\\problemname{{{}}}\n{}", trim(markdown::to_latex(as_markdown(name), {})),
                       markdown::to_latex(statement, omitted));
}

std::string as_html(const std::string& name, const std::string& statement) {
    const std::vector<Block> blocks = markdown::blocks_of(statement);
    const bool has_title = !blocks.empty() && blocks.front().level == 1;
    return fmt::format(
        "<!DOCTYPE html>\n<meta charset=\"utf-8\">\n<title>{}</title>\n{}", as_markdown(name),
        markdown::to_html(has_title ? statement : fmt::format("# {}\n\n{}", as_markdown(name), statement)));
}

}  // namespace judge
