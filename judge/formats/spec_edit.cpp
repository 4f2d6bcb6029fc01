#include "judge/formats/spec_edit.hpp"

#include <fmt/format.h>
#include <yaml-cpp/yaml.h>

#include <algorithm>

#include "judge/base/encoding.hpp"
#include "judge/base/words.hpp"
#include "judge/formats/yaml_parser.hpp"

namespace judge {
namespace {

using yaml::Node;

constexpr std::string_view list_key = "generate";

std::string item_for(const Recipe& recipe) {
    YAML::Emitter out;
    out << YAML::Flow << YAML::BeginMap << "test" << recipe.test;
    if (recipe.literal) {
        out << "input" << YAML::DoubleQuoted << *recipe.literal;
    } else {
        out << "args" << YAML::DoubleQuoted
            << std::vector(recipe.arguments.begin(), recipe.arguments.end() - 1);
        out << "seed" << recipe.arguments.back();
    }
    out << YAML::EndMap;
    return out.c_str();
}

bool mean_the_same(const Node& left, const Node& right) {
    return left.key == right.key && left.scalar == right.scalar &&
           std::ranges::equal(left.children, right.children, mean_the_same);
}

/// Whether `text` is `before` and this recipe, and nothing else.
bool adds_only(const std::string& text, const Node& before, const Recipe& recipe) try {
    Node after = yaml::parse({}, text);
    const auto list = std::ranges::find(after.children, list_key, &Node::key);
    const auto is_added = [&](const Node& item) {
        return item.children.size() > 1 && item.children[0].scalar == recipe.test &&
               item.children[1].scalar == recipe.literal.value_or("");
    };
    if (list == after.children.end() || std::erase_if(list->children, is_added) != 1) {
        return false;
    }
    if (std::ranges::count(before.children, list_key, &Node::key) == 0) {
        after.children.erase(list);
    }
    return mean_the_same(before, after);
} catch (const InputError&) {
    return false;
}

std::size_t start_of_line(std::string_view text, int line) {
    std::size_t at = 0;
    for (; line > 1 && at < text.size(); --line) {
        at = text.find('\n', at) + 1;
    }
    return at;
}

struct Insertion {
    std::size_t at;
    std::string text;
};

/// yaml-cpp does not say where a node ends, so these are guesses, best first.
std::vector<Insertion> places_for(const std::string& item, const std::string& text, const Node& root) {
    const auto indent_of = [&](const Node& node) {
        const std::size_t start = start_of_line(text, node.line);
        return std::string(std::min(text.find_first_not_of(' ', start), text.size()) - start, ' ');
    };
    const auto list = std::ranges::find(root.children, list_key, &Node::key);
    const std::string margin = root.children.empty() ? "" : indent_of(root.children.front());
    if (list == root.children.end()) {
        const std::string entry = fmt::format("{0}{1}:\n{0}  - {2}\n", margin, list_key, item);
        return {{text.size(), entry},
                {text.rfind("\n...") + 1, entry},
                {text.rfind("\n---") + 1, entry},
                {text.find('{') + 1, fmt::format("{}: [{}], ", list_key, item)}};
    }
    std::vector<Insertion> places;
    const int last_line = list->children.empty() ? list->line : list->children.back().line;
    const std::size_t key = text.find(list_key, start_of_line(text, list->line));
    const std::size_t end =
        list + 1 == root.children.end() ? text.size() : start_of_line(text, (list + 1)->line);
    const std::string own_indent = list->children.empty() ? margin + "  " : indent_of(list->children.back());
    for (std::size_t at = start_of_line(text, last_line + 1); at <= end && at > 0;
         at = text.find('\n', at) + 1) {
        for (const std::string& indent : {own_indent, margin + "  ", margin}) {
            places.push_back({at, fmt::format("{}- {}\n", indent, item)});
        }
    }
    places.push_back({text.find('[', key) + 1, item + (list->children.empty() ? "" : ", ")});
    return places;
}

}  // namespace

std::string with_recipe(const fs::path& file, std::string_view bytes, const Recipe& recipe) {
    const std::string original = decode_text(bytes).utf8;
    std::string text = with_unix_newlines(original);
    text += text.empty() || text.ends_with('\n') ? "" : "\n";
    const Node root = yaml::parse(file, text);
    const std::string item = item_for(recipe);
    for (const Insertion& place : places_for(item, text, root)) {
        if (const std::string edited = std::string(text).insert(place.at, place.text);
            adds_only(edited, root, recipe)) {
            return original.find("\r\n") == std::string::npos ? edited : replace_all(edited, "\n", "\r\n");
        }
    }
    throw InputError(file,
                     fmt::format("judge cannot add to this spec safely; add this under '{}' yourself, and "
                                 "run 'judge generate': - {}",
                                 list_key, item));
}

}  // namespace judge
