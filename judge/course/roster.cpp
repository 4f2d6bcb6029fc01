#include "judge/course/roster.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "judge/base/words.hpp"
#include "judge/lms/names.hpp"

namespace judge {
namespace {

/// A spreadsheet drops leading zeros.
std::string bare_id(const std::string& id) {
    return lowercase(id.substr(std::min(id.find_first_not_of('0'), id.size())));
}

}  // namespace

Roster::Roster(const Sheet* sheet) {
    for (std::size_t index = 0; sheet != nullptr && index < sheet->rows().size(); ++index) {
        const SheetRow& row = sheet->rows()[index];
        const auto [place, is_new] = by_id_.emplace(lowercase(row.id), students.size());
        if (is_new) {
            students.push_back({.id = row.id, .name = row.name});
        } else if (agreement_of(row.name, students[place->second].name) < Agreement::full) {
            students[place->second].review_reason = fmt::format(
                "line {} of the sheet gives this id to {} too; fix the sheet", row.line, row.name);
        }
        const std::size_t student = place->second;
        students[student].rows.push_back(index);
        by_public_id_[lowercase(row.id_as_written)].insert(student);
        for (const std::string& id : row.public_ids) {
            by_public_id_[lowercase(id)].insert(student);
            by_bare_id_[bare_id(id)].insert(student);
        }
        by_bare_id_[bare_id(row.id)].insert(student);
        by_name_[name_key(row.name)].insert(student);
        by_group_[moodle_team_key(row.group)].insert(student);
    }
    by_public_id_.erase("");
    by_bare_id_.erase("");
    by_name_.erase("");
    by_group_.erase("");
}

std::optional<std::size_t> Roster::with_id(const std::string& id) const {
    // A class without a sheet can have both an Ann and an ann.
    const auto found = by_id_.find(by_id_.contains(id) ? id : lowercase(id));
    return found == by_id_.end() ? std::nullopt : std::optional(found->second);
}

std::optional<std::size_t> Roster::with_public_id(const std::vector<std::string>& ids) const {
    std::set<std::size_t> found;
    for (const std::string& id : ids) {
        found.merge(among(by_public_id_, lowercase(id)));
    }
    return found.size() == 1 ? std::optional(*found.begin()) : std::nullopt;
}

bool Roster::is_anothers_id(const std::string& id) const {
    return std::ranges::any_of(among(by_public_id_, lowercase(id)),
                               [&](std::size_t student) { return student != with_id(id); });
}

std::set<std::size_t> Roster::hinted_at(std::string label) const {
    std::ranges::replace_if(label, [](char c) { return !is_letter(c) && !is_digit(c); }, ' ');
    std::set<std::size_t> found;
    for (const std::string& word : split_words(label)) {
        found.merge(among(by_bare_id_, bare_id(word)));
    }
    return found.size() == 1 ? found : std::set<std::size_t>();
}

std::set<std::size_t> Roster::called(const std::string& name) const {
    return among(by_name_, name_key(name));
}

std::set<std::size_t> Roster::in_group(const std::string& name) const {
    return among(by_group_, moodle_team_key(name));
}

std::size_t Roster::enrol(const std::string& id, const std::string& name) {
    const auto [place, is_new] = by_id_.emplace(id, students.size());
    if (is_new) {
        students.push_back({.id = id, .name = name});
    }
    return place->second;
}

}  // namespace judge
