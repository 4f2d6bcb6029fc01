#include <algorithm>

#include "judge/base/words.hpp"
#include "judge/lms/layouts/layout.hpp"

namespace judge {
namespace {

constexpr std::string_view gap = " - ";

/// USER-FOLDER - [NUMBER -] NAME - TIME, as a folder or before " - FILE". Some sites leave out the space
/// after the name.
struct Event {
    std::string user;
    std::string student_number;
    std::string name;
    std::string time;
    std::string flat_name;
};

/// Also in a language whose months are not known here.
bool looks_like_a_time(std::string_view text) {
    return contains(text, "20") && std::ranges::count_if(text, is_digit) >= 8 && contains(text, " ");
}

/// A first word such as 100200 or N0100200, if a name follows it.
void take_student_number(Event& event) {
    const std::string word = event.name.substr(0, event.name.find(' '));
    const std::size_t rest = event.name.find_first_not_of(" -", word.size());
    if (std::ranges::count_if(word, is_digit) >= 4 && rest != std::string::npos) {
        event.student_number = word.substr(0, word.find_last_not_of('-') + 1);
        event.name.erase(0, rest);
    }
}

std::optional<Event> event_in(const std::string& part) {
    constexpr std::string_view dash = "- ";
    const std::string numbers = part.substr(0, part.find(gap));
    const std::vector<std::string> ids = split(numbers, '-');
    if (ids.size() != 2 || !is_number(ids[0]) || !is_number(ids[1])) {
        return std::nullopt;
    }
    // Names can hold a dash too.
    const std::size_t name = numbers.size() + gap.size();
    for (std::size_t at = part.find(dash, name); at != std::string::npos; at = part.find(dash, at + 1)) {
        const std::size_t start = at + dash.size();
        const std::size_t next = std::min(part.find(dash, start), part.size());
        if (const std::string time(trim(part.substr(start, next - start))); looks_like_a_time(time)) {
            Event event{.user = ids[0],
                        .name = std::string(trim(part.substr(name, at - name))),
                        .time = time,
                        .flat_name = part.substr(std::min(next + dash.size(), part.size()))};
            take_student_number(event);
            return event;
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
            if (!event->student_number.empty()) {
                submission.public_ids = {event->student_number};
            }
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
