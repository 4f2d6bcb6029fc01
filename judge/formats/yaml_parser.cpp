#include "judge/formats/yaml_parser.hpp"

#include <fmt/format.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <map>
#include <sstream>

#include "judge/base/encoding.hpp"
#include "judge/base/units.hpp"
#include "judge/base/words.hpp"

namespace judge::yaml {
namespace {

constexpr int deepest = 16;
constexpr std::size_t most_nodes = 200'000;
constexpr Bytes most_text = megabytes(16);
constexpr const char* too_intricate =
    "this is nested too deeply, or its aliases expand too far; write it out more simply";

[[noreturn]] void refuse(const fs::path& file, int line, const std::string& message) {
    throw InputError({{.file = file, .line = line, .message = message}});
}

/// In `{time: 1,5 s}` YAML sees the value "1" and then a key "5 s" without a value.
bool is_decimal_tail(const Node& previous, const Node& entry) {
    return entry.kind == Node::Kind::empty && entry.line == previous.line && !entry.key.empty() &&
           is_digit(entry.key.front()) && !previous.scalar.empty() && is_digit(previous.scalar.back());
}

/// The same goes for `{call: max(a, b)}`.
bool is_call_tail(const Node& previous, const Node& entry) {
    return entry.kind == Node::Kind::empty && !entry.key_is_quoted && !previous.is_quoted &&
           is_one_of(previous.key, "call setup") &&
           std::ranges::count(previous.scalar, '(') > std::ranges::count(previous.scalar, ')');
}

bool is_quoted(const YAML::Node& scalar) {
    return scalar.IsScalar() && scalar.Tag() != "?";
}

class TreeBuilder {
public:
    TreeBuilder(const fs::path& file, std::string_view source) : file_(file), source_(source) {}

    Node build(const YAML::Node& source, const std::string& key, int line, int depth) {
        Node node{.line = line, .key = key, .scalar = source.IsScalar() ? source.Scalar() : ""};
        text_.count += node.scalar.size() + key.size();
        if (depth > deepest || ++nodes_ > most_nodes || text_ > most_text) {
            refuse(file_, line, too_intricate);
        }
        if (source.IsScalar()) {
            node.kind = Node::Kind::scalar;
            node.is_quoted = is_quoted(source);
        } else if (source.IsSequence()) {
            node.kind = Node::Kind::list;
            node.is_set = source.Tag() == "tag:yaml.org,2002:set";
            for (const YAML::Node& item : source) {
                node.children.push_back(
                    build(item, key, item.IsNull() ? line : item.Mark().line + 1, depth + 1));
            }
        } else if (source.IsMap()) {
            node.kind = Node::Kind::map;
            add_entries(node, source, depth);
        }
        return node;
    }

private:
    void add_entries(Node& map, const YAML::Node& source, int depth) {
        std::map<std::string, int> lines_of_keys;
        for (const auto& pair : source) {
            Node entry = build(pair.second, pair.first.Scalar(), pair.first.Mark().line + 1, depth + 1);
            entry.key_is_quoted = is_quoted(pair.first);
            const auto start = std::min(static_cast<std::size_t>(pair.first.Mark().pos), source_.size());
            const bool has_colon = source_.substr(start).starts_with(entry.key + ":");
            if (Node* previous = map.children.empty() || has_colon ? nullptr : &map.children.back();
                previous != nullptr &&
                (is_decimal_tail(*previous, entry) || is_call_tail(*previous, entry))) {
                const std::size_t comma = std::min(source_.rfind(',', start), start);
                const bool is_text =
                    is_one_of(previous->key, "call setup input stdout stderr contains title hint");
                previous->scalar.append(is_text ? source_.substr(comma, start - comma) : ",")
                    .append(entry.key);
                continue;
            }
            if (const auto [first, is_new] = lines_of_keys.emplace(entry.key, entry.line); !is_new) {
                refuse(file_, entry.line,
                       fmt::format("'{}' is already set on line {}; keep one of the two", entry.key,
                                   first->second));
            }
            map.children.push_back(std::move(entry));
        }
    }

    const fs::path& file_;
    std::string_view source_;
    std::size_t nodes_ = 0;
    Bytes text_;
};

/// Notes where a document's first value stands. It also refuses deep nesting, which yaml-cpp would follow for
/// long, and then call a "bad file".
class FirstLook final : public YAML::EventHandler {
public:
    explicit FirstLook(const fs::path& file) : file_(file) {}

    int line = 0;

    void OnScalar(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t /*anchor*/,
                  const std::string& /*value*/) override {
        line = line == 0 ? mark.line + 1 : line;
    }
    void OnDocumentStart(const YAML::Mark& /*mark*/) override {}
    void OnDocumentEnd() override {}
    void OnNull(const YAML::Mark& /*mark*/, YAML::anchor_t /*anchor*/) override {}
    void OnAlias(const YAML::Mark& /*mark*/, YAML::anchor_t /*anchor*/) override {}
    void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t /*anchor*/,
                         YAML::EmitterStyle::value /*style*/) override {
        descend(mark);
    }
    void OnSequenceEnd() override { --depth_; }
    void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t /*anchor*/,
                    YAML::EmitterStyle::value /*style*/) override {
        descend(mark);
    }
    void OnMapEnd() override { --depth_; }

private:
    void descend(const YAML::Mark& mark) {
        if (depth_++ > deepest) {
            refuse(file_, mark.line + 1, too_intricate);
        }
    }

    const fs::path& file_;
    int depth_ = 0;
};

/// YAML::Load ignores all that follows the first document, and LoadAll never returns from a stray comma.
void refuse_second_document(const fs::path& file, const std::string& text) {
    std::istringstream stream(text);
    YAML::Parser parser(stream);
    FirstLook first(file);
    FirstLook second(file);
    if (parser.HandleNextDocument(first) && parser.HandleNextDocument(second) && second.line > 0) {
        refuse(file, second.line,
               "a second YAML document starts here; remove any '---' above, and indent all top-level keys "
               "alike");
    }
}

[[noreturn]] void refuse_syntax(const fs::path& file, const std::string& text, const YAML::Exception& error) {
    const std::vector<std::string> lines = split(text, '\n');
    const int line = std::clamp(error.mark.line + 1, 1, std::max(1, static_cast<int>(lines.size())));
    const bool has_tab =
        !lines.empty() && lines[static_cast<std::size_t>(line - 1)].find('\t') != std::string::npos;
    refuse(
        file, line,
        fmt::format(
            "this is not valid YAML ({}); {}", error.msg,
            has_tab ? "indent with spaces, not tabs"
                    : "check the brackets, quotes and indentation here and just above, and put "
                      "quotes around text that has a colon, a bracket or a question mark, such as a call"));
}

}  // namespace

Node parse(const fs::path& file, std::string_view bytes, const std::string& encoding) {
    if (Bytes{bytes.size()} > largest_text) {
        throw InputError(file,
                         fmt::format("this is more than {} of YAML; shorten it", format_bytes(largest_text)));
    }
    // Text pasted from a web page or a word processor brings no-break spaces.
    const std::string text =
        replace_all(with_unix_newlines(decode_text(bytes, encoding).utf8), ":\u00a0", ": ");
    if (text.find('\0') != std::string::npos) {
        throw InputError(file, "this is not a text file; a YAML file was expected");
    }
    try {
        refuse_second_document(file, text);
        return TreeBuilder(file, text).build(YAML::Load(text), "", 1, 0);
    } catch (const YAML::Exception& error) {
        refuse_syntax(file, text, error);
    }
}

}  // namespace judge::yaml
