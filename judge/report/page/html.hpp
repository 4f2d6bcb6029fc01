// HTML as a tree. Text and attributes are made printable and escaped, and there is no way to add markup.
#pragma once

#include <initializer_list>
#include <memory>
#include <string>
#include <string_view>

namespace pugi {
class xml_document;  // NOLINT(readability-identifier-naming): not ours.
struct xml_node_struct;
}  // namespace pugi

namespace judge {

/// A handle, valid while its Fragment lives.
class Element {
public:
    using Attributes = std::initializer_list<std::pair<const char*, std::string>>;

    explicit Element(pugi::xml_node_struct* node) : node_(node) {}

    /// Both return the new child.
    Element add(const char* tag, Attributes attributes = {});
    Element put(const char* tag, std::string_view text, Attributes attributes = {});

    void write(std::string_view text);

    /// Text that a Terminal has painted, as marks for what is bad and spans for the rest.
    void write_painted(std::string_view text);

private:
    pugi::xml_node_struct* node_;
};

class Fragment {
public:
    Fragment();
    Fragment(const Fragment&) = delete;
    Fragment& operator=(const Fragment&) = delete;
    ~Fragment();

    [[nodiscard]] Element root() const;
    [[nodiscard]] std::string markup() const;

private:
    std::unique_ptr<pugi::xml_document> document_;
};

}  // namespace judge
