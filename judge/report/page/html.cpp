#include "judge/report/page/html.hpp"

#include <pugixml.hpp>
#include <sstream>

#include "judge/base/printable.hpp"

namespace judge {

Element Element::add(const char* tag, Attributes attributes) {
    pugi::xml_node child = pugi::xml_node(node_).append_child(tag);
    for (const auto& [name, value] : attributes) {
        child.append_attribute(name) = printable(value).c_str();
    }
    return Element(child.internal_object());
}

Element Element::put(const char* tag, std::string_view text, Attributes attributes) {
    Element child = add(tag, attributes);
    child.write(text);
    return child;
}

void Element::write(std::string_view text) {
    pugi::xml_node(node_).append_child(pugi::node_pcdata).set_value(printable_lines(text).c_str());
}

void Element::write_painted(std::string_view text) {
    constexpr std::string_view plain = "\x1B[0m";
    for (std::size_t start = text.find('\x1B'); start != std::string_view::npos; start = text.find('\x1B')) {
        const std::size_t inside = text.find('m', start) + 1;
        const std::size_t end = text.find(plain, inside);
        const std::string_view code = text.substr(start, inside - start);
        write(text.substr(0, start));
        put(code == "\x1B[1;31m" ? "mark" : "span", text.substr(inside, end - inside));
        text.remove_prefix(std::min(end, text.size() - plain.size()) + plain.size());
    }
    write(text);
}

Fragment::Fragment() : document_(std::make_unique<pugi::xml_document>()) {}
Fragment::~Fragment() = default;

Element Fragment::root() const {
    return Element(document_->internal_object());
}

std::string Fragment::markup() const {
    std::ostringstream text;
    document_->print(text, "", pugi::format_raw | pugi::format_no_empty_element_tags);
    return text.str() + "\n";
}

}  // namespace judge
