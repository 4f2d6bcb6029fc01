#include "judge/course/file_choice.hpp"

#include <fmt/format.h>
#include <fnmatch.h>

#include <algorithm>
#include <set>

#include "judge/base/encoding.hpp"
#include "judge/base/errors.hpp"
#include "judge/base/words.hpp"
#include "judge/lms/names.hpp"
#include "judge/submission/entry_point.hpp"
#include "judge/submission/not_source.hpp"
#include "judge/submission/read_submission.hpp"

namespace judge {
namespace {

/// The innermost name decides, since a folder that is named after one problem may hold them all.
const Task* owner_of(const fs::path& file, const Assignment& assignment) {
    const Task* owner = nullptr;
    for (const fs::path& part : file) {
        const auto task = std::ranges::find_if(assignment.tasks,
                                               [&](const Task& each) { return is_named_for(each, part); });
        owner = task == assignment.tasks.end() ? owner : &*task;
    }
    return owner;
}

}  // namespace

bool is_named_for(const Task& task, const std::string& part) {
    const fs::path name = without_txt(fold_case(part));
    const fs::path plain =
        without_copy_number(name.stem()) + (name.has_extension() ? name.extension().native() : ".");
    return std::ranges::any_of(task.file_names, [&](const std::string& given) {
        const fs::path wanted = fold_case(given);
        if (wanted.native().find_first_of("*?[") != std::string::npos) {
            return ::fnmatch(wanted.c_str(), name.c_str(), 0) == 0;
        }
        return is_called(plain, wanted) ||
               (is_called(plain, wanted.stem()) && plain.extension() == wanted.extension());
    });
}

std::string perhaps_misnamed(const Task& task, const std::string& file) {
    return fmt::format("no file is called {}, but there is {}; if that is the right file, rename it",
                       join(task.file_names, " or "), file);
}

bool keep_files_for(const Task& task, const Assignment& assignment, CollectedFiles& collected) {
    std::erase_if(collected.files, [&](const CollectedFile& file) {
        const Task* owner = owner_of(file.name, assignment);
        const bool is_anothers = owner != nullptr && owner != &task;
        if (is_anothers) {
            collected.left_out.push_back(file.name);
        }
        return is_anothers || is_called(file.name, "readme");
    });
    const auto is_ours = [&](const CollectedFile& file) { return owner_of(file.name, assignment) == &task; };
    const auto ours = std::ranges::find_if(collected.files, is_ours);
    if (ours == collected.files.end()) {
        if (!collected.files.empty()) {
            throw ValueError(perhaps_misnamed(task, collected.files.front().name));
        }
        return false;
    }

    // A file that is named for no problem comes along only if this one's files could use it.
    std::string text;
    for (const CollectedFile& file : collected.files) {
        text += is_ours(file) && !is_binary(file.contents) ? file.contents + "\n" : "";
    }
    std::set<fs::path> kept;
    for (std::size_t count = SIZE_MAX; count != kept.size();) {
        count = kept.size();
        for (const CollectedFile& file : collected.files) {
            const bool is_mentioned =
                (contains(text, without_txt(file.name).stem().native()) && !is_called(file.name, "main")) ||
                is_one_of(file.name.filename().native(), "__init__.py package.json Cargo.toml go.mod");
            if ((is_ours(file) || is_mentioned) && kept.insert(file.name).second) {
                text += is_binary(file.contents) ? "" : file.contents + "\n";
            }
        }
    }
    std::erase_if(collected.files, [&](const CollectedFile& file) { return !kept.contains(file.name); });
    return true;
}

std::string preferred_name_for(const Task& task, const CollectedFiles& collected) {
    const auto named = std::ranges::find_if(collected.files, [&](const CollectedFile& file) {
        return !file.contents.empty() && !is_document(file) && is_named_for(task, file.name.filename());
    });
    // Where the assignment names no file, the choice must be the one that `judge run` makes.
    return named == collected.files.end() || task.file_names == std::vector{task.problem.id}
               ? submission_rules(task.problem).preferred_name
               : without_txt(named->name).stem().native();
}

}  // namespace judge
