#include <fmt/format.h>

#include <algorithm>

#include "judge/base/encoding.hpp"
#include "judge/base/printable.hpp"
#include "judge/base/words.hpp"
#include "judge/lms/layouts/layout.hpp"

namespace judge {
namespace {

constexpr std::string_view anchor = "_assignsubmission_";

/// Moodle reads the second piece between underscores as the id, and skips names with these at the front.
std::string prefix_for(std::string name, const std::string& id) {
    std::ranges::replace_if(name, [](char c) { return c == '_' || c == '/' || c == '\\'; }, ' ');
    name.erase(0, name.find_first_not_of(".~ "));
    return fmt::format("{}_{}{}file", name.empty() ? "Participant" : printable(name), id, anchor);
}

void take(const Item& item, std::size_t part, Sorter& sorter) {
    const std::string& whole = item.parts[part];
    const std::string label = whole.substr(0, whole.find(anchor));
    const std::string rest = whole.substr(label.size() + anchor.size());
    const std::string plugin = rest.substr(0, rest.find('_'));
    const std::string flat_name = rest.substr(std::min(plugin.size() + 1, rest.size()));

    Submission& submission = sorter.submission(label);
    const std::size_t underscore = label.rfind('_');
    const bool has_id = underscore != std::string::npos && is_number(label.substr(underscore + 1));
    submission.name = has_id ? label.substr(0, underscore) : label;
    submission.id = has_id ? label.substr(underscore + 1) : "";
    if (has_id) {
        // In the download's own spelling, which is the one that this Moodle is sure to know.
        const std::string_view joint = rest == plugin ? "/" : "_/";
        submission.feedback_name = fmt::format("{}{}feedback.txt", prefix_for(submission.name, submission.id),
                                               flat_name.empty() ? joint : "_");
    }

    Attempt& attempt = sorter.attempt(label);
    if (plugin == "file") {
        sorter.add(attempt, item,
                   flat_name.empty() || part + 1 < item.parts.size()
                       ? fs::path(flat_name) / item.from(part + 1)
                       : fs::path(flat_name));
    } else {
        sorter.ignore(item, "typed text or a comment, not a file");
    }
    attempt.trouble = attempt.files.empty() && plugin == "onlinetext" ? typed_text : "";
}

}  // namespace

ClassSubmissions read_moodle(const Download& /*download*/, const Items& items) {
    Sorter sorter;
    for (const Item& item : items) {
        const auto part =
            std::ranges::find_if(item.parts, [](const std::string& name) { return contains(name, anchor); });
        if (part != item.parts.end()) {
            take(item, static_cast<std::size_t>(part - item.parts.begin()), sorter);
        }
    }
    return sorter.finish(Platform::moodle);
}

std::string moodle_feedback_name(const std::string& name, const std::string& id) {
    return prefix_for(name, id) + "_/feedback.txt";
}

std::string moodle_team_key(std::string name) {
    // It is escaped as HTML first, so "R&D" becomes "Ramp;D".
    for (const char* entity : {"amp;", "lt;", "gt;", "quot;"}) {
        name = replace_all(name, entity, "");
    }
    std::erase_if(name, [](char c) { return contains("&<>\"`|':\\/", {&c, 1}); });
    return fold_case(join(split_words(replace_all(name, "_", " ")), " "));
}

}  // namespace judge
