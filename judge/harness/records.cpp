#include "judge/harness/records.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <optional>
#include <utility>

#include "judge/base/pattern.hpp"

namespace judge {
namespace {

/// In the order of Record::Kind and of Value::Kind.
constexpr std::array<std::string_view, 14> record_kinds = {
    "",        "loading", "loaded", "cannot-call", "returned", "too-large",   "raised", "setup-failed",
    "started", "passed",  "failed", "crashed",     "skipped",  "no-framework"};
constexpr std::string_view value_tags = "zbnslumo";

class RecordReader {
public:
    explicit RecordReader(std::string_view bytes) : rest_(bytes) {}

    std::optional<Record> next() {
        std::array<Value, 5> parts;
        if (!std::ranges::all_of(parts, [&](Value& part) { return read_value(part, 0); })) {
            return std::exchange(is_too_large_, false)
                       ? std::optional(Record{.kind = Record::Kind::too_large})
                       : std::nullopt;
        }
        const auto* kind = std::ranges::find(record_kinds, parts[0].text);
        return Record{
            .kind = static_cast<Record::Kind>((kind - record_kinds.begin()) % std::ssize(record_kinds)),
            .name = std::move(parts[1].text),
            .message = std::move(parts[2].text),
            .trace = std::move(parts[3].text),
            .value = std::move(parts[4])};
    }

private:
    bool read_value(Value& value, int depth) {
        static const Pattern number(R"(\A[-+]?(inf|infinity|nan|[0-9]*\.?[0-9]+\.?(e[-+]?[0-9]+)?)\z)",
                                    false);
        const std::size_t kind = rest_.empty() ? std::string_view::npos : value_tags.find(rest_.front());
        const std::size_t colon = rest_.find(':');
        std::size_t length = 0;
        is_too_large_ = !rest_.empty() && (depth > deepest_value || ++items_ > most_items_in_value);
        if (is_too_large_ || kind == std::string_view::npos || colon == std::string_view::npos ||
            std::from_chars(rest_.begin() + 1, rest_.begin() + colon, length).ptr != rest_.begin() + colon ||
            length >= rest_.size() - colon) {
            rest_ = {};
            return false;
        }
        value = {.kind = static_cast<Value::Kind>(kind),
                 .text = std::string(rest_.substr(colon + 1, length))};
        rest_.remove_prefix(colon + 1 + length);
        if (value.kind == Value::Kind::number && !number.is_in(value.text)) {
            value.kind = Value::Kind::object;
        }
        if (value.kind < Value::Kind::list || value.kind == Value::Kind::object) {
            return true;
        }
        while (!rest_.starts_with("e0:")) {
            if (!read_value(value.items.emplace_back(), depth + 1)) {
                return false;
            }
        }
        rest_.remove_prefix(3);
        return true;
    }

    std::string_view rest_;
    std::size_t items_ = 0;
    bool is_too_large_ = false;
};

}  // namespace

int Record::line() const {
    int number = 0;
    std::from_chars(value.text.data(), value.text.data() + value.text.size(), number);
    return std::max(number, 0);
}

std::vector<Record> read_records(std::string_view bytes) {
    std::vector<Record> records;
    RecordReader reader(bytes);
    while (std::optional<Record> record = reader.next()) {
        records.push_back(std::move(*record));
    }
    return records;
}

}  // namespace judge
