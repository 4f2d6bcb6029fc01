// YAML as a plain tree with line numbers, and a way to read it that collects every fault.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "judge/base/errors.hpp"
#include "judge/base/paths.hpp"

namespace judge::yaml {

/// The accessors throw ValueError if the node is of another kind.
struct Node {
    enum class Kind : std::uint8_t { empty, scalar, list, map };

    Kind kind = Kind::empty;
    int line = 0;
    std::string key;  ///< Its key in the map that holds it, or else its list's.
    std::string scalar;
    std::vector<Node> children;
    bool is_quoted = false;  ///< So it is a text, whatever it looks like.
    bool key_is_quoted = false;
    bool is_set = false;  ///< A list that is tagged !!set.

    [[nodiscard]] bool has(std::string_view child) const;

    [[nodiscard]] const std::string& text() const;

    /// A list's items, or else the node alone.
    [[nodiscard]] std::vector<Node> items() const {
        return kind == Kind::list ? children : std::vector{*this};
    }

    /// A list's items as they are, or a scalar split at whitespace.
    [[nodiscard]] std::vector<std::string> words() const;

    /// The index of its text among `choices`.
    [[nodiscard]] std::size_t choice(const std::vector<std::string>& choices) const;

    /// The same for each item of a list, or of a scalar split at commas and whitespace.
    [[nodiscard]] std::vector<std::size_t> choices(const std::vector<std::string>& known) const;
};

/// As a scalar that reads back as `text`, if that is UTF-8.
std::string in_quotes(std::string_view text);

using Reader = std::function<void(const Node&)>;
using Keys = std::vector<std::pair<std::string, Reader>>;

/// A ValueError that a Reader throws becomes a fault at that node's line, and reading goes on.
class Document {
public:
    /// Both throw InputError if the text is not YAML.
    static Document load(const fs::path& file);

    /// If the text is not Unicode, its own `encoding` key names the code page.
    Document(fs::path file, std::string_view bytes);

    /// Whether more than its comments rests on a guess.
    [[nodiscard]] bool has_guessed_encoding() const { return has_guessed_encoding_; }

    [[nodiscard]] const fs::path& file() const { return file_; }
    [[nodiscard]] const Node& root() const { return root_; }

    /// Refuses a `format` other than `version`. Call it first: a later format's keys would only confuse.
    void require_format(int version) const;

    /// From now on an unknown key is added to `warnings`, and is no fault.
    void tolerate_unknown_keys(std::vector<Diagnostic>& warnings) { warnings_ = &warnings; }

    /// Gives each entry of a map to its key's reader. Any other key is a fault.
    void read_keys(const Node& map, const Keys& keys);
    void read_entries(const Node& map, const Reader& reader);
    void read_items(const Node& list, const Reader& reader);

    void complain(int line, std::string message) {
        complain({.file = file_, .line = line, .message = std::move(message)});
    }
    void complain(Diagnostic fault) { faults_.push_back(std::move(fault)); }

    /// Throws InputError if there was any fault.
    void finish() const;

private:
    void read_children(const Node& node, Node::Kind kind, const Reader& reader);

    fs::path file_;
    Node root_;
    bool has_guessed_encoding_ = false;
    std::vector<Diagnostic> faults_;
    std::vector<Diagnostic>* warnings_ = nullptr;
};

}  // namespace judge::yaml
