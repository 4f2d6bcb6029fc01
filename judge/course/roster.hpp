#pragma once

#include "judge/course/student_matching.hpp"

namespace judge {

/// The students on the sheet, which may be none.
class Roster {
public:
    explicit Roster(const Sheet* sheet);

    [[nodiscard]] std::optional<std::size_t> with_id(const std::string& id) const;

    /// Nothing unless they all point to the same one.
    [[nodiscard]] std::optional<std::size_t> with_public_id(const std::vector<std::string>& ids) const;

    /// Whether one row's id is also some other row's student number or user name.
    [[nodiscard]] bool is_anothers_id(const std::string& id) const;

    /// The one whose id is a word of `label`, ignoring leading zeros; nobody if several match.
    [[nodiscard]] std::set<std::size_t> hinted_at(std::string label) const;

    [[nodiscard]] std::set<std::size_t> called(const std::string& name) const;
    [[nodiscard]] std::set<std::size_t> in_group(const std::string& name) const;

    /// For a class without a sheet.
    std::size_t enrol(const std::string& id, const std::string& name);

    std::vector<Enrolment> students;

private:
    using Lookup = std::map<std::string, std::set<std::size_t>>;

    static std::set<std::size_t> among(const Lookup& lookup, const std::string& key) {
        return lookup.contains(key) ? lookup.at(key) : std::set<std::size_t>();
    }

    std::map<std::string, std::size_t> by_id_;
    Lookup by_public_id_;
    Lookup by_bare_id_;
    Lookup by_name_;
    Lookup by_group_;
};

}  // namespace judge
