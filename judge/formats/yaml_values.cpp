#include "judge/formats/yaml_values.hpp"

#include "judge/base/pattern.hpp"
#include "judge/base/words.hpp"

namespace judge {
namespace {

Value scalar_value(const std::string& text, bool is_quoted) {
    using Kind = Value::Kind;
    static const Pattern decimal(R"(\A[-+]?(\.[0-9]+|[0-9]+(\.[0-9]*)?)([eE][-+]?[0-9]+)?\z)");
    static const Pattern hexadecimal(R"(\A0x[0-9a-fA-F]{1,16}\z)");
    if (is_quoted) {
        return {.kind = Kind::text, .text = text};
    }
    if (text == "None") {
        return {};
    }
    if (is_one_of(text, "true True TRUE false False FALSE")) {
        return {.kind = Kind::boolean, .text = lowercase(text)};
    }
    if (is_one_of(lowercase(text), ".inf +.inf -.inf .nan")) {
        return {.kind = Kind::number, .text = replace_all(lowercase(text), ".", "")};
    }
    if (hexadecimal.is_in(text)) {
        return {.kind = Kind::number, .text = std::to_string(std::stoull(text, nullptr, 16))};
    }
    return {.kind = decimal.is_in(text) ? Kind::number : Kind::text, .text = text};
}

}  // namespace

Value value_in(const yaml::Node& node) {
    using Kind = yaml::Node::Kind;
    if (node.kind == Kind::empty || node.kind == Kind::scalar) {
        return node.kind == Kind::empty ? Value() : scalar_value(node.scalar, node.is_quoted);
    }
    Value value{.kind = node.kind == Kind::list ? Value::Kind::list : Value::Kind::map};
    value.kind = node.is_set ? Value::Kind::set : value.kind;
    for (const yaml::Node& child : node.children) {
        if (node.kind == Kind::map) {
            if (child.key.empty() && !child.key_is_quoted) {
                throw ValueError(
                    "a key must be a text, a number or a truth value; leave out 'returns' to expect what the "
                    "reference does");
            }
            value.items.push_back(scalar_value(child.key, child.key_is_quoted));
        }
        value.items.push_back(value_in(child));
    }
    return value;
}

}  // namespace judge
