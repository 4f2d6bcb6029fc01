#include <algorithm>

#include "judge/base/words.hpp"
#include "judge/lms/layouts/layout.hpp"

namespace judge {
namespace {

constexpr std::string_view gap = " - ";

/// USER-FOLDER - NAME - TIME, as a folder or before " - FILE".
struct Event {
    std::string user;
    std::string name;
    std::string time;
    std::string flat_name;
};

/// Also in a language whose months are not known here.
bool looks_like_a_time(std::string_view text) {
    return contains(text, "20") && std::ranges::count_if(text, is_digit) >= 8;
}

std::optional<Event> event_in(const std::string& part) {
    const std::string numbers = part.substr(0, part.find(gap));
    const std::vector<std::string> ids = split(numbers, '-');
    if (ids.size() != 2 || !is_number(ids[0]) || !is_number(ids[1])) {
        return std::nullopt;
    }
    // Names can hold the gap too.
    const std::size_t name = numbers.size() + gap.size();
    for (std::size_t at = part.find(gap, name); at != std::string::npos; at = part.find(gap, at + 1)) {
        const std::size_t start = at + gap.size();
        const std::size_t end = std::min(part.find(gap, start), part.size());
        if (const std::string time = part.substr(start, end - start); looks_like_a_time(time)) {
            return Event{.user = ids[0],
                         .name = part.substr(name, at - name),
                         .time = time,
                         .flat_name = part.substr(std::min(end + gap.size(), part.size()))};
        }
    }
    return std::nullopt;
}

}  // namespace

ClassSubmissions read_brightspace(const Download& /*download*/, const Items& items) {
    Sorter sorter;
    for (const Item& item : items) {
        std::optional<Event> event;
        std::size_t inside = 0;
        while (!event && inside < item.parts.size()) {
            event = event_in(item.parts[inside++]);
        }
        if (event) {
            Submission& submission = sorter.submission(event->user);
            submission.id = event->user;
            submission.name = event->name;
            Attempt& attempt = sorter.attempt(event->user, event->time);
            attempt.time = parse_clock_time(event->time);
            submission.order_is_unknown |= !attempt.time;
            sorter.add(attempt, item,
                       inside < item.parts.size() ? event->flat_name / item.from(inside)
                                                  : fs::path(event->flat_name));
        } else if (item.parts.back() == "index.html") {
            sorter.ignore(item, "Brightspace's index");
        }
    }
    return sorter.finish(Platform::brightspace);
}

}  // namespace judge
