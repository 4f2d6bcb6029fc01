#include "judge/formats/yaml.hpp"

#include <fmt/format.h>
#include <yaml-cpp/emitter.h>

#include <algorithm>

#include "judge/base/encoding.hpp"
#include "judge/base/files.hpp"
#include "judge/base/words.hpp"
#include "judge/formats/yaml_parser.hpp"

namespace judge::yaml {
namespace {

std::string fix_for(const Node& unknown, const std::vector<std::string>& known) {
    if (contains(unknown.key, ":")) {
        return "put a space after the colon";
    }
    // Between braces, a comma ends a text.
    const bool may_be_text = unknown.kind == Node::Kind::empty && contains(unknown.key, " ");
    return may_be_text ? "put quotes around a text that has a comma" : suggest(unknown.key, known);
}

}  // namespace

bool Node::has(std::string_view child) const {
    return kind == Kind::map && std::ranges::count(children, child, &Node::key) > 0;
}

const std::string& Node::text() const {
    if (kind != Kind::scalar) {
        throw ValueError(kind == Kind::empty ? "the value is missing; give one or remove the key"
                                             : "one value was expected, not a list or further keys");
    }
    return scalar;
}

std::vector<std::string> Node::words() const {
    if (kind != Kind::list) {
        return split_words(text());
    }
    std::vector<std::string> items;
    items.reserve(children.size());
    for (const Node& item : children) {
        items.push_back(item.text());
    }
    return items;
}

std::size_t Node::choice(const std::vector<std::string>& choices) const {
    const auto chosen = std::ranges::find(choices, lowercase(trim(text())));
    if (chosen == choices.end()) {
        throw ValueError(fmt::format("'{}' is not known; {}", scalar, suggest(scalar, choices)));
    }
    return static_cast<std::size_t>(chosen - choices.begin());
}

std::vector<std::size_t> Node::choices(const std::vector<std::string>& known) const {
    std::vector<std::size_t> chosen;
    for (const std::string& word :
         kind == Kind::list ? words() : split_words(replace_all(text(), ",", " "))) {
        chosen.push_back(Node{.kind = Kind::scalar, .scalar = word}.choice(known));
    }
    return chosen;
}

std::string in_quotes(std::string_view text) {
    YAML::Emitter out;
    out << YAML::DoubleQuoted << std::string(text);
    return out.c_str();
}

Document Document::load(const fs::path& file) {
    return {file, read_input_file(file, largest_text)};
}

Document::Document(fs::path file, std::string_view bytes)
    : file_(std::move(file)), root_(parse(file_, bytes)) {
    if (!decode_text(bytes).is_guess) {
        return;
    }
    const auto named = std::ranges::find(root_.children, "encoding", &Node::key);
    if (named == root_.children.end()) {
        has_guessed_encoding_ = std::ranges::any_of(split(bytes, '\n'), [](const std::string& line) {
            return !is_ascii(line.substr(0, line.find('#')));
        });
        return;
    }
    try {
        root_ = parse(file_, bytes, parse_encoding(named->text()));
    } catch (const ValueError&) {
        has_guessed_encoding_ = true;  // The key's own reader says what is wrong with it.
    }
}

void Document::require_format(int version) const {
    const auto format = std::ranges::find(root_.children, "format", &Node::key);
    if (format != root_.children.end() && format->scalar != std::to_string(version)) {
        throw InputError({{.file = file_,
                           .line = format->line,
                           .message = fmt::format("this judge reads format {}, not '{}'; write 'format: {}', "
                                                  "or upgrade judge if the file is from a newer version",
                                                  version, format->scalar, version)}});
    }
}

void Document::read_keys(const Node& map, const Keys& keys) {
    read_entries(map, [&](const Node& entry) {
        const auto known = std::ranges::find(keys, entry.key, &Keys::value_type::first);
        if (known != keys.end()) {
            known->second(entry);
            return;
        }
        std::vector<std::string> names;
        std::ranges::transform(keys, std::back_inserter(names), &Keys::value_type::first);
        (warnings_ == nullptr ? faults_ : *warnings_)
            .push_back({.file = file_,
                        .line = entry.line,
                        .message = fmt::format("unknown key '{}'; {}", entry.key, fix_for(entry, names))});
    });
}

void Document::read_entries(const Node& map, const Reader& reader) {
    read_children(map, Node::Kind::map, reader);
}

void Document::read_items(const Node& list, const Reader& reader) {
    read_children(list, Node::Kind::list, reader);
}

void Document::read_children(const Node& node, Node::Kind kind, const Reader& reader) {
    if (node.kind != kind && node.kind != Node::Kind::empty) {
        complain(node.line,
                 fmt::format("{}{}", node.key.empty() ? "" : node.key + ": ",
                             kind == Node::Kind::map
                                 ? "entries like 'key: value' were expected, with a space after the colon"
                                 : "a list was expected; start each item with '- '"));
        return;
    }
    for (const Node& child : node.children) {
        try {
            reader(child);
        } catch (const ValueError& error) {
            complain(child.line, fmt::format("{}: {}", child.key, error.what()));
        }
    }
}

void Document::finish() const {
    if (!faults_.empty()) {
        std::vector<Diagnostic> faults = faults_;
        std::ranges::stable_sort(faults, {}, &Diagnostic::line);
        throw InputError(std::move(faults));
    }
}

}  // namespace judge::yaml
