#include <algorithm>

#include "judge/base/csv.hpp"
#include "judge/base/encoding.hpp"
#include "judge/base/errors.hpp"
#include "judge/base/words.hpp"
#include "judge/lms/layouts/layout.hpp"
#include "judge/lms/names.hpp"

namespace judge {
namespace {

/// The last two names of a file's path, which are its exercise and its author in either order.
struct Names {
    std::string outer;
    std::string inner;
    std::string attempt;  ///< With all attempts, the file is called after its number.
};

Names names_of(const Item& item) {
    std::vector<std::string> parts = item.parts;
    parts.back() = fs::path(parts.back()).stem();
    Names names;
    if (is_number(parts.back()) && parts.size() > 1) {
        names.attempt = parts.back();
        parts.pop_back();
    }
    names.inner = parts.back();
    names.outer = parts.size() > 1 ? parts[parts.size() - 2] : "";
    return names;
}

void take(const Item& item, const std::string& label, const std::string& exercise, const Download& download,
          Sorter& sorter, std::string_view time = {}) {
    sorter.submission(label);
    if (download.files.entries()[item.entry].size == Bytes()) {
        sorter.ignore(item, "Dodona's empty file for someone who submitted nothing");
        return;
    }
    Attempt& attempt = sorter.attempt(label, names_of(item).attempt + "/" + exercise);
    attempt.exercise = exercise;
    attempt.time = parse_clock_time(time);
    sorter.add(attempt, item, exercise + fs::path(item.parts.back()).extension().native());
}

ClassSubmissions read_with_info(const Item& info, const Download& download, const Items& items) try {
    const Table table(download.files.read(info.entry));
    const Table::Row header = table.rows().empty() ? Table::Row() : table.rows().front();
    const auto cell = [&](std::size_t row, std::string_view column) {
        return std::string(
            table.cell(row, static_cast<std::size_t>(std::ranges::find(header, column) - header.begin())));
    };
    std::map<std::string, std::size_t> row_of_file;
    for (std::size_t row = 1; row < table.rows().size() && !cell(row, "id").empty(); ++row) {
        row_of_file[cell(row, "filename")] = row;
    }

    Sorter sorter;
    sorter.ignore(info, "Dodona's list of the files");
    for (const Item& item : items) {
        if (const auto found = row_of_file.find(item.from(info.parts.size() - 1));
            found != row_of_file.end()) {
            const std::size_t row = found->second;
            Submission& submission = sorter.submission(cell(row, "id"));
            submission.id = submission.label;
            submission.name = cell(row, "full_name");
            submission.public_ids = {cell(row, "username"), cell(row, "email")};
            const Names names = names_of(item);
            const bool is_by_user =
                agreement_of(item.parts[info.parts.size() - 1], submission.name) == Agreement::full;
            take(item, submission.label, is_by_user ? names.inner : names.outer, download, sorter,
                 cell(row, "created_at"));
        }
    }
    return sorter.finish(Platform::dodona);
} catch (const ValueError&) {
    return {};
}

bool looks_like_a_person(const std::string& name) {
    return contains(name, " ") && !std::ranges::equal(name, fold_case(name));
}

bool looks_like_an_exercise(const std::string& name) {
    return !name.empty() && !contains(name, " ") && name == lowercase(name);
}

}  // namespace

ClassSubmissions read_dodona(const Download& download, const Items& items) {
    for (const Item& item : items) {
        if (item.parts.back() == "info.csv" && item.parts.size() == shared_depth(items) + 1) {
            if (ClassSubmissions submitted = read_with_info(item, download, items);
                !submitted.submissions.empty()) {
                return submitted;
            }
        }
    }

    // Without the list, only the shape of the names tells people from exercises.
    Sorter sorter;
    std::set<std::string> people;
    std::set<std::string> exercises;
    std::size_t fitting = 0;
    for (const Item& item : items) {
        const Names names = names_of(item);
        const bool is_by_user =
            !names.attempt.empty() && looks_like_a_person(names.outer) && looks_like_an_exercise(names.inner);
        const std::string& person = is_by_user ? names.outer : names.inner;
        const std::string& exercise = is_by_user ? names.inner : names.outer;
        if (!item.is_folder && looks_like_an_exercise(exercise)) {
            fitting += looks_like_a_person(person) && could_be_work(item.parts.back(), download) ? 1 : 0;
            people.insert(person);
            exercises.insert(exercise);
            sorter.submission(person).name = person;
            take(item, person, exercise, download, sorter);
        }
    }
    const auto is_wanted = [&](const std::string& exercise) { return is_expected(exercise, download); };
    const bool has_exercises =
        std::ranges::any_of(exercises, is_wanted) || people.size() >= 2 * exercises.size();
    return 2 * fitting > items.size() && has_exercises ? sorter.finish(Platform::dodona) : ClassSubmissions();
}

}  // namespace judge
