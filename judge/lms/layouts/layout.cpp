#include "judge/lms/layouts/layout.hpp"

#include <algorithm>

#include "judge/base/encoding.hpp"
#include "judge/base/words.hpp"
#include "judge/submission/collect_files.hpp"
#include "judge/submission/entry_point.hpp"

namespace judge {

fs::path Item::from(std::size_t part) const {
    return join({parts.begin() + static_cast<std::ptrdiff_t>(std::min(part, parts.size())), parts.end()},
                "/");
}

Submission& Sorter::submission(const std::string& label) {
    return submissions_.try_emplace(label, Submission{.label = label}).first->second;
}

Attempt& Sorter::attempt(const std::string& label, const std::string& key) {
    submission(label);
    return attempts_[label][key];
}

void Sorter::add(Attempt& attempt, const Item& item, const fs::path& name) {
    if (item.is_folder) {
        ignore(item, is_junk(name) ? "junk" : "an empty folder");
        attempt.empty_folders.push_back(name);
    } else {
        attempt.files.push_back(
            {.entry = item.entry, .name = name.empty() ? fs::path(item.parts.back()) : name});
    }
}

ClassSubmissions Sorter::finish(Platform platform) {
    ClassSubmissions submitted{.platform = platform, .ignored = std::move(ignored_)};
    for (auto& [label, submission] : submissions_) {
        std::vector<std::pair<std::string, Attempt>> keyed(attempts_[label].begin(), attempts_[label].end());
        const bool are_timed =
            std::ranges::all_of(keyed, [](const auto& pair) { return pair.second.time.has_value(); });
        std::ranges::sort(keyed, [&](const auto& left, const auto& right) {
            const auto rank = [&](const Attempt& attempt) {
                return (are_timed ? attempt.time : std::nullopt).value_or(ClockTime()).rank();
            };
            return rank(left.second) == rank(right.second) ? naturally_before(left.first, right.first)
                                                           : rank(left.second) < rank(right.second);
        });
        for (auto& [key, attempt] : keyed) {
            submission.attempts.push_back(std::move(attempt));
        }
        submitted.submissions.push_back(std::move(submission));
    }
    return submitted;
}

bool is_number(std::string_view text) {
    return !text.empty() && std::ranges::all_of(text, is_digit);
}

std::size_t shared_depth(const Items& items) {
    std::size_t depth = 0;
    while (!items.empty() && std::ranges::all_of(items, [&](const Item& item) {
        return item.parts.size() > depth + 1 && item.parts[depth] == items.front().parts[depth];
    })) {
        ++depth;
    }
    return depth;
}

bool is_expected(const fs::path& name, const Download& download) {
    return std::ranges::any_of(download.file_names,
                               [&](const std::string& stem) { return is_called(without_txt(name), stem); });
}

bool could_be_work(const fs::path& name, const Download& download) {
    return is_archive_name(name) || download.languages.of_file(without_txt(name)) != nullptr;
}

std::string text_of(std::size_t entry, const Download& download) try {
    return with_unix_newlines(decode_text(download.files.read(entry)).utf8);
} catch (const std::runtime_error&) {
    return "";
}

}  // namespace judge
