#include <algorithm>

#include "judge/base/words.hpp"
#include "judge/lms/layouts/layout.hpp"
#include "judge/lms/layouts/lone_student.hpp"
#include "judge/lms/names.hpp"
#include "judge/submission/collect_files.hpp"

namespace judge {
namespace {

/// What a teacher keeps beside the submissions.
bool is_paperwork(const fs::path& name) {
    return is_one_of(lowercase(name.stem().native()), "readme license index makefile") ||
           is_one_of(lowercase(name.extension().native()),
                     ".csv .tsv .xls .xlsx .ods .md .yaml .yml .json .log");
}

std::string id_in(const fs::path& name) {
    const fs::path stem = without_txt(name).stem();
    return stem.extension() == ".tar" ? stem.stem() : stem;
}

/// A lone folder is a wrapper, unless it is a class of one.
std::size_t wrapper_depth(const Download& download, const Items& items) {
    Items work;
    std::ranges::copy_if(items, std::back_inserter(work), [](const Item& item) {
        return !is_junk(item.from(0)) && !is_paperwork(item.parts.back());
    });
    const std::size_t depth = shared_depth(work);
    for (std::size_t part = 0; part < depth; ++part) {
        if (download.known_ids.contains(lowercase(work.front().parts[part]))) {
            return part;
        }
    }
    const bool has_a_student = std::ranges::any_of(work, [&](const Item& item) {
        return download.known_ids.contains(lowercase(item.parts[depth])) ||
               download.known_ids.contains(lowercase(id_in(item.parts[depth])));
    });
    return depth == 0 || has_a_student ? depth : part_of_lone_student(download, work, depth).value_or(depth);
}

}  // namespace

ClassSubmissions read_plain(const Download& download, const Items& items) {
    const std::size_t depth = wrapper_depth(download, items);
    Sorter sorter;
    for (const Item& item : items) {
        const std::size_t part = std::min(depth, item.parts.size() - 1);
        const std::string& name = item.parts[part];
        const bool is_file = part + 1 == item.parts.size() && !item.is_folder;
        const std::string id = is_file ? id_in(name) : name;
        if (std::any_of(item.parts.begin(), item.parts.begin() + static_cast<std::ptrdiff_t>(part) + 1,
                        is_junk)) {
            sorter.ignore(item, "junk");
        } else if (part < depth ||
                   (is_file && is_paperwork(name) && !download.known_ids.contains(lowercase(id)))) {
            sorter.ignore(item, "not a submission");
        } else {
            Submission& submission = sorter.submission(id);
            submission.id = id;
            submission.public_ids = {id, std::string(trim(without_copy_number(id)))};
            sorter.add(sorter.attempt(id), item, item.from(is_file ? part : part + 1));
        }
    }
    return sorter.finish(Platform::plain);
}

}  // namespace judge
