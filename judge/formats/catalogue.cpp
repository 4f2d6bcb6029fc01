#include "judge/formats/catalogue.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>

#include "judge/base/errors.hpp"
#include "judge/base/words.hpp"
#include "judge/formats/bare_folder.hpp"

namespace judge {
namespace {

bool is_spec(const fs::path& file) {
    const std::string extension = lowercase(file.extension().native());
    return extension == ".yaml" || extension == ".yml";
}

std::string id_of(const fs::path& spec) {
    return spec.stem();
}

std::vector<fs::path> specs_in(const fs::path& folder) {
    if (::access((folder / ".").c_str(), R_OK | X_OK) != 0) {
        return {};
    }
    std::vector<fs::path> specs = visible_entries(real_path(folder));
    std::erase_if(specs, [](const fs::path& file) { return !is_spec(file); });
    return specs;
}

}  // namespace

Catalogue::Catalogue(const fs::path& here, const fs::path& installed, KnownLanguages languages)
    : course_folder_(here), languages_(std::move(languages)) {
    const auto add = [&](const std::vector<fs::path>& specs) {
        std::ranges::copy_if(specs, std::back_inserter(specs_), [&](const fs::path& spec) {
            return std::ranges::find(specs_, id_of(spec), id_of) == specs_.end();
        });
    };
    for (fs::path folder = here; !folder.empty(); folder = folder == "/" ? "" : folder.parent_path()) {
        add(specs_in(folder / "problems"));
        if (course_.empty() && !specs_.empty()) {
            course_ = specs_;
            course_folder_ = folder;
        }
    }
    add(specs_in(installed));
}

std::vector<fs::path> Catalogue::course() const {
    if (course_.empty()) {
        throw InputError(
            "there is no 'problems' folder with specs here or above; go to your course, or name a spec");
    }
    return course_;
}

Problem Catalogue::load(const std::string& name, Tests tests) const {
    if (const auto spec = std::ranges::find(specs_, name, id_of); spec != specs_.end()) {
        return load_spec(*spec, languages_, tests);
    }
    std::error_code error;
    if (fs::is_directory(name, error)) {
        return load_bare_folder(name);
    }
    if (is_spec(name)) {
        return load_spec(name, languages_, tests);
    }
    if (fs::exists(name, error)) {
        throw InputError(name,
                         "this is not a problem; name an id, a .yaml spec or a folder of tests, and name the "
                         "problem before the program");
    }
    std::vector<std::string> ids;
    std::ranges::transform(specs_, std::back_inserter(ids), id_of);
    throw InputError(fmt::format("there is no problem or folder called '{}'; {}", name,
                                 ids.empty()
                                     ? "go to your course's folder, or name a spec or a folder of tests"
                                     : suggest(name, ids)));
}

fs::path installed_problems() {
    return real_path("/proc/self/exe").parent_path().parent_path() / "share/judge/problems";
}

}  // namespace judge
