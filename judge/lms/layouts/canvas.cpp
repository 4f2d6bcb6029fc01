#include <fmt/format.h>

#include <algorithm>

#include "judge/base/words.hpp"
#include "judge/lms/canvas_feedback.hpp"
#include "judge/lms/layouts/layout.hpp"
#include "judge/submission/collect_files.hpp"
#include "judge/submission/imports.hpp"

namespace judge {
namespace {

/// NAME[_LATE]_USER_ATTACHMENT_FILE, or [LATE_]anon_CODE_ATTACHMENT_FILE.
struct Upload {
    const Item* item = nullptr;
    std::string name;
    std::string user;
    std::string attachment;  ///< Empty for typed text and links.
    std::string file;
    bool is_late = false;
    bool is_anonymous = false;
};

/// Every way to read the item's name: a name or a file that has numbers between underscores allows several.
std::vector<Upload> readings_of(const Item& item) {
    const std::vector<std::string> pieces = split(item.parts.back(), '_');
    const auto between = [&](std::size_t first, std::size_t end) {
        return join({pieces.begin() + static_cast<std::ptrdiff_t>(first),
                     pieces.begin() + static_cast<std::ptrdiff_t>(end)},
                    "_");
    };
    const std::size_t anon = lowercase(pieces[0]) == "late" ? 1 : 0;
    const std::size_t typed_at = is_one_of(pieces.back(), "text.html link.html") ? pieces.size() - 2 : 0;
    std::vector<Upload> readings;
    for (std::size_t at = 1; at + 1 < pieces.size(); ++at) {
        const bool is_anonymous = at == anon + 1 && pieces[anon] == "anon";
        const bool is_typed = at == typed_at;
        const bool is_file = at + 2 < pieces.size() && is_number(pieces[at + 1]);
        if ((is_anonymous || is_number(pieces[at])) && (is_typed || is_file)) {
            const bool follows_late = at > 1 && lowercase(pieces[at - 1]) == "late";
            readings.push_back(
                {.item = &item,
                 .name = between(0, is_anonymous ? 0 : at - static_cast<std::size_t>(follows_late)),
                 .user = pieces[at],
                 .attachment = is_file ? pieces[at + 1] : "",
                 .file = between(is_file ? at + 2 : at + 1, pieces.size()),
                 .is_late = is_anonymous ? anon == 1 : follows_late,
                 .is_anonymous = is_anonymous});
        }
    }
    return readings;
}

std::vector<Upload> uploads_among(const Items& items, const Download& download) {
    std::vector<Upload> uploads;
    for (const Item& item : items) {
        std::vector<Upload> readings = item.is_folder ? std::vector<Upload>() : readings_of(item);
        // Canvas's own numbers are longer than those that people put in names.
        const auto likelihood = [&](const Upload& upload) {
            return std::tuple(upload.is_anonymous, download.known_ids.contains(upload.user),
                              std::min<std::size_t>(upload.user.size(), 4) +
                                  std::min<std::size_t>(upload.attachment.size(), 4));
        };
        if (!readings.empty()) {
            uploads.push_back(*std::ranges::max_element(readings, {}, likelihood));
        }
    }
    std::ranges::stable_sort(uploads, naturally_before, &Upload::attachment);
    return uploads;
}

/// A team that is graded one by one has the same attachment under each member's name.
bool are_copies(const Upload& left, const Upload& right, const Download& download) {
    const auto size_of = [&](const Upload& upload) {
        return download.files.entries()[upload.item->entry].size;
    };
    return left.attachment.size() >= 4 && left.file == right.file && size_of(left) == size_of(right);
}

/// Files such as ann_2026_1_sum.py fit too, but there a number is shared by several people.
bool have_numbers_of_their_own(const std::vector<Upload>& uploads, const Download& download) {
    std::map<std::string, std::string> name_of_user;
    std::map<std::string, const Upload*> attachments;
    const auto clashes = std::ranges::count_if(uploads, [&](const Upload& upload) {
        const bool shares_user = name_of_user.emplace(upload.user, upload.name).first->second != upload.name;
        const Upload* first = attachments.emplace(upload.attachment, &upload).first->second;
        return shares_user ||
               (!upload.attachment.empty() && first != &upload && !are_copies(*first, upload, download));
    });
    return 3 * clashes < std::ssize(uploads);
}

/// Without the "-1" or "-UUID" that Canvas adds to a name that it has seen before.
std::string without_suffix(const std::string& file) {
    constexpr std::size_t uuid_length = 36;
    for (std::size_t dash = file.find('-'); dash != std::string::npos; dash = file.find('-', dash + 1)) {
        const std::size_t dot = std::min(file.find('.', dash), file.size());
        const std::string suffix = file.substr(dash + 1, dot - dash - 1);
        if ((is_number(suffix) && suffix.size() < 3) ||
            (suffix.size() == uuid_length && std::ranges::count(suffix, '-') == 4)) {
            return file.substr(0, dash) + file.substr(dot);
        }
    }
    return file;
}

/// "week-1.py" may be the real name, so the suffix goes only where something calls for the name without it.
std::string own_name(const Upload& upload, const std::vector<Upload>& all_of_theirs,
                     const Download& download) {
    const fs::path plain = without_suffix(upload.file);
    if (plain == upload.file || is_expected(upload.file, download)) {
        return upload.file;
    }
    const auto calls_for_it = [&](const Upload& other) {
        const bool is_text = &other != &upload && !is_archive_name(other.file) &&
                             download.files.entries()[other.item->entry].size < megabytes(1);
        const std::string text = is_text ? text_of(other.item->entry, download) : "";
        return other.file == plain || imports(text, plain.stem()) || contains(text, plain.native() + '"');
    };
    const bool hid_the_extension = !could_be_work(upload.file, download) && could_be_work(plain, download);
    return hid_the_extension || is_expected(plain, download) ||
                   std::ranges::any_of(all_of_theirs, calls_for_it)
               ? plain.native()
               : upload.file;
}

/// Canvas takes the first two numbers between underscores for the user and the attachment, unless the name
/// starts with "anon".
std::string feedback_name_for(const Upload& upload, FeedbackForm form) {
    std::string name = upload.name;
    std::erase_if(name, [](char c) { return !is_letter(c); });
    name = name.empty() || name == "anon" ? "student" : name;
    return fmt::format("{}_{}_{}_{}", upload.is_anonymous ? "anon" : name, upload.user, upload.attachment,
                       file_name_for(form));
}

/// `carriers` has the label of the first submission whose feedback goes by each attachment.
void choose_feedback_name(const std::string& label, const std::vector<Upload>& uploads,
                          const Download& download, std::map<std::string, std::string>& carriers,
                          Sorter& sorter) {
    const auto form_of = [&](const Upload& upload) {
        return upload.attachment.empty() ? FeedbackForm::none
                                         : feedback_form_for(upload.file, download.languages);
    };
    const auto best = std::ranges::max_element(uploads.rbegin(), uploads.rend(), {}, form_of);
    if (form_of(*best) == FeedbackForm::none) {
        return;
    }
    Submission& submission = sorter.submission(label);
    const auto [carrier, is_first] = carriers.emplace(best->attachment, label);
    Submission& first = sorter.submission(carrier->second);
    submission.feedback_name = is_first ? feedback_name_for(*best, form_of(*best)) : first.feedback_name;
    submission.is_shared = first.is_shared = !is_first;
}

void take(const std::string& label, const std::vector<Upload>& uploads, const Download& download,
          Sorter& sorter) {
    Submission& submission = sorter.submission(label);
    submission.id = uploads.back().user;
    submission.name = uploads.back().name;
    std::size_t number = 0;
    Attempt* attempt = &sorter.attempt(label, "0");
    for (const Upload& upload : uploads) {
        if (upload.attachment.empty()) {
            sorter.ignore(*upload.item, "typed text or a link, not a file");
            continue;
        }
        // A later file of the same name replaces the earlier one, in a new attempt.
        const fs::path name = own_name(upload, uploads, download);
        if (std::ranges::count(attempt->files, name, &SubmittedFile::name) > 0) {
            attempt = &(sorter.attempt(label, std::to_string(++number)) = *attempt);
            std::erase_if(attempt->files, [&](const SubmittedFile& file) { return file.name == name; });
        }
        sorter.add(*attempt, *upload.item, name);
        attempt->is_marked_late = upload.is_late;
    }
    attempt->trouble = attempt->files.empty() ? typed_text : "";
}

}  // namespace

ClassSubmissions read_canvas(const Download& download, const Items& items) {
    const std::vector<Upload> uploads = uploads_among(items, download);
    std::map<std::string, std::vector<Upload>> by_label;
    if (have_numbers_of_their_own(uploads, download)) {
        for (const Upload& upload : uploads) {
            by_label[fmt::format("{}_{}", upload.is_anonymous ? "anon" : upload.name, upload.user)].push_back(
                upload);
        }
    }
    Sorter sorter;
    std::map<std::string, std::string> carriers;
    for (const auto& [label, theirs] : by_label) {
        take(label, theirs, download, sorter);
        choose_feedback_name(label, theirs, download, carriers, sorter);
    }
    return sorter.finish(Platform::canvas);
}

}  // namespace judge
