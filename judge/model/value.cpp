#include "judge/model/value.hpp"

#include "judge/base/units.hpp"
#include "judge/base/words.hpp"

namespace judge {
namespace {

constexpr std::size_t longest_value_text = megabytes(1).count;

void append_value(const Value& value, std::string& out) {
    using enum Value::Kind;
    if (value.kind == none) {
        out += "null";
    } else if (value.kind == text) {
        out +=
            '"' + replace_all(replace_all(replace_all(value.text, "\\", "\\\\"), "\"", "\\\""), "\n", "\\n");
        out += '"';
    } else if (value.kind == object) {
        out += '<' + value.text + '>';
    } else if (value.kind == boolean || value.kind == number) {
        out += value.text;
    } else {
        out += value.kind == list ? '[' : '{';
        for (std::size_t at = 0; at < value.items.size() && out.size() < longest_value_text; ++at) {
            if (at > 0) {
                out += value.kind == map && at % 2 == 1 ? ": " : ", ";
            }
            append_value(value.items[at], out);
        }
        out += value.kind == list ? ']' : '}';
    }
}

}  // namespace

std::string to_text(const Value& value) {
    std::string text;
    append_value(value, text);
    return text;
}

}  // namespace judge
