#include "judge/course/team_map.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "judge/base/csv.hpp"
#include "judge/base/encoding.hpp"
#include "judge/base/errors.hpp"
#include "judge/base/words.hpp"

namespace judge {
namespace {

std::string key_of(std::string_view text) {
    return fold_case(join(split_words(text), " "));
}

/// Finds submissions by label, or failing that by name, or by id.
class Index {
public:
    explicit Index(const std::vector<Submission>& submissions) {
        for (std::size_t index = 0; index < submissions.size(); ++index) {
            tiers_[0][key_of(submissions[index].label)].push_back(index);
            tiers_[1][key_of(submissions[index].name)].push_back(index);
            tiers_[2][key_of(submissions[index].id)].push_back(index);
        }
    }

    [[nodiscard]] std::vector<std::size_t> find(std::string_view text) const {
        // A whole folder's name, pasted from the download.
        const std::string key = key_of(text.substr(0, text.find("_assignsubmission_")));
        for (const auto& tier : tiers_) {
            if (!key.empty() && tier.contains(key)) {
                return tier.at(key);
            }
        }
        return {};
    }

private:
    std::array<std::map<std::string, std::vector<std::size_t>>, 3> tiers_;
};

bool heads_ids(std::string_view cell) {
    std::string letters = key_of(cell);
    std::erase_if(letters, std::not_fn(is_letter));
    return is_one_of(letters, "id ids student students studentid member members sheetid");
}

std::vector<std::string> ids_in(const Table::Row& row, std::size_t key_column, std::size_t end) {
    std::vector<std::string> ids;
    for (std::size_t column = 0; column < std::min(end, row.size()); ++column) {
        if (column != key_column && !row[column].empty()) {
            ids.push_back(row[column]);
        }
    }
    return ids;
}

}  // namespace

TeamMap read_team_map(const fs::path& file, const std::vector<Submission>& submissions) try {
    const Table table = read_table(file, megabytes(8));
    const Index index(submissions);
    if (table.rows().empty()) {
        return {};
    }
    const Table::Row& first = table.rows().front();
    const bool has_header = std::ranges::any_of(first, heads_ids) && index.find(first.front()).empty();
    const std::size_t key_column =
        has_header && heads_ids(first.front()) && !heads_ids(table.cell(0, 1)) ? 1 : 0;
    // Under a header, further columns are the teacher's notes.
    const std::string third = key_of(table.cell(0, 2));
    const bool heads_notes = has_header && !third.empty() && !heads_ids(third);
    const std::size_t end = heads_notes ? 2 : SIZE_MAX;

    TeamMap map;
    std::vector<Diagnostic> faults;
    for (std::size_t row = has_header ? 1 : 0; row < table.rows().size(); ++row) {
        const std::string_view key = table.cell(row, key_column);
        const std::vector<std::size_t> found = index.find(key);
        const auto at_line = [&](const std::string& message) {
            return Diagnostic{.file = file, .line = table.line_of(row), .message = message};
        };
        if (found.size() > 1) {
            faults.push_back(
                at_line(fmt::format("'{}' matches more than one submission; write '{}' or '{}'", key,
                                    submissions[found[0]].label, submissions[found[1]].label)));
        } else if (found.empty()) {
            map.warnings.push_back(describe(
                at_line(fmt::format("no submission is called '{}', so this line is not used", key))));
        } else {
            for (const std::string& id : ids_in(table.rows()[row], key_column, end)) {
                map.ids_of_submission[found.front()].push_back(id);
            }
        }
    }
    if (map.ids_of_submission.empty() && faults.empty()) {
        throw ValueError(
            fmt::format("no line matches a submission to a student; write a submission's name and then a "
                        "student id, as in '{},ID'",
                        submissions.front().label));
    }
    if (!faults.empty()) {
        throw InputError(faults);
    }
    return map;
} catch (const ValueError& error) {
    throw InputError(file, error.what());
}

}  // namespace judge
