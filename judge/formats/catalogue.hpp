// Finds and loads the problem that a user names.
#pragma once

#include <string>
#include <vector>

#include "judge/formats/spec.hpp"

namespace judge {

class Catalogue {
public:
    /// Looks in each `problems` folder from `here` upwards, then in `installed`.
    Catalogue(const fs::path& here, const fs::path& installed, KnownLanguages languages);

    /// One spec or package for each id; the nearest wins.
    [[nodiscard]] const std::vector<fs::path>& specs() const { return specs_; }

    /// `names`, with a course's folder replaced by its specs. For no names, the specs of the nearest course.
    /// Throws InputError if there is none.
    [[nodiscard]] std::vector<fs::path> chosen(const std::vector<std::string>& names) const;

    /// The folder of the nearest course, or else `here`.
    [[nodiscard]] const fs::path& course_folder() const { return course_folder_; }

    /// `name` is an id, or else the path of a spec, a package, a pack, or a folder or zip of tests. Throws
    /// InputError.
    [[nodiscard]] Problem load(const std::string& name, Tests tests = Tests::needed) const;

private:
    std::vector<fs::path> specs_;
    std::vector<fs::path> course_;
    fs::path course_folder_;
    KnownLanguages languages_;
};

/// A sentence for each of its files that is not read or not used. Every command shows them.
std::vector<std::string> loading_warnings(const Problem& problem);

/// The `problems` folder that was installed with the running program.
fs::path installed_problems();

}  // namespace judge
