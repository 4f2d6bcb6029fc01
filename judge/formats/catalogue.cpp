#include "judge/formats/catalogue.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>

#include "judge/base/errors.hpp"
#include "judge/base/own_program.hpp"
#include "judge/base/words.hpp"
#include "judge/formats/bare_folder.hpp"
#include "judge/formats/foreign_settings.hpp"
#include "judge/formats/package/package.hpp"
#include "judge/formats/test_folder.hpp"
#include "judge/formats/zipped_problem.hpp"

namespace judge {
namespace {

bool is_spec(const fs::path& file) {
    const std::string extension = lowercase(file.extension().native());
    return extension == ".yaml" || extension == ".yml";
}

std::string id_of(const fs::path& spec) {
    return is_spec(spec) ? spec.stem() : spec.filename();
}

std::vector<fs::path> specs_in(const fs::path& folder) {
    if (::access((folder / ".").c_str(), R_OK | X_OK) != 0) {
        return {};
    }
    std::vector<fs::path> specs = visible_entries(real_path(folder));
    std::erase_if(specs, [](const fs::path& file) { return !is_spec(file) && !is_package(file); });
    return specs;
}

/// Those of a course or an unpacked pack, perhaps inside a wrapper; of a `problems` folder; or of a folder of
/// packages.
std::vector<fs::path> problems_under(const fs::path& folder) {
    std::vector<fs::path> specs = specs_in(folder / "problems");
    if (const std::vector<fs::path> entries = visible_entries(folder); specs.empty() && entries.size() == 1) {
        specs = specs_in(entries.front() / "problems");
    }
    if (specs.empty()) {
        specs = specs_in(folder);
        // A folder of tests may hold YAML of any kind.
        if (real_path(folder).filename() != "problems") {
            std::erase_if(specs, is_spec);
        }
    }
    return specs;
}

/// Empty if there is none.
fs::path only_problem_under(const fs::path& folder) {
    const std::vector<fs::path> specs = problems_under(folder);
    if (specs.size() > 1) {
        throw InputError(folder, fmt::format("this contains {} problems; choose one, such as {}",
                                             specs.size(), display_path(specs.front())));
    }
    return specs.empty() ? fs::path() : specs.front();
}

Problem load_listed(const fs::path& path, const KnownLanguages& languages, Tests tests) {
    return is_package(path) ? load_package(path, id_of(real_path(path))) : load_spec(path, languages, tests);
}

/// A folder that was zipped along with the tests is not part of their names.
fs::path without_wrappers(const fs::path& folder) {
    const std::vector<fs::path> entries = visible_entries(folder);
    const bool is_wrapper = entries.size() == 1 && fs::is_directory(fs::symlink_status(entries.front())) &&
                            !is_sample(entries.front().filename().native() + "/");
    return is_wrapper ? without_wrappers(entries.front()) : folder;
}

Problem load_zipped_tests(const fs::path& folder, const fs::path& zip) {
    const fs::path tests = without_wrappers(folder);
    if (is_package(tests)) {
        return load_package(tests, zip.stem());
    }
    if (read_tests(tests, Answers::optional).tests.empty()) {
        throw InputError(folder,
                         "this has no tests, and is neither an ICPC package nor a problem from 'judge pack'; "
                         "put the problem before the program in the command");
    }
    Problem problem = load_bare_folder(tests);
    problem.id = problem.name = zip.stem();
    std::ranges::move(unread_settings(real_path(zip)), std::back_inserter(problem.warnings));
    return problem;
}

Problem load_unpacked(const fs::path& folder, const fs::path& zip, const KnownLanguages& languages,
                      Tests tests) {
    if (is_package(folder)) {
        return load_package(folder, zip.stem());
    }
    const std::vector<fs::path> found = problems_under(folder);
    if (found.size() > 1) {
        throw InputError(folder, "this contains several problems; unpack it, and choose one");
    }
    return found.empty() ? load_zipped_tests(folder, zip) : load_listed(found.front(), languages, tests);
}

Problem load_zip(const fs::path& zip, const KnownLanguages& languages, Tests tests) {
    UnpackedProblem unpacked = unpack_problem(zip);
    const auto folder = std::make_shared<const TemporaryFolder>(std::move(unpacked.folder));
    try {
        Problem problem = load_unpacked(real_path(folder->path()), zip, languages, tests);
        // Only a package's layout says which links are not needed. Here one could be a folder of tests.
        if (!problem.is_packed_by_copying && !unpacked.broken_links.empty()) {
            throw InputError(
                zip, fmt::format("the link {} leads nowhere, or out of the zip; put the file itself there",
                                 unpacked.broken_links.front()));
        }
        problem.archive = zip;
        problem.unpacked = folder;
        return problem;
    } catch (const InputError& error) {
        std::vector<Diagnostic> faults = error.diagnostics();
        for (Diagnostic& fault : faults) {
            fault.file = replace_all(fault.file, real_path(folder->path()).native(), zip.native());
        }
        throw InputError(faults);
    }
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

std::vector<fs::path> Catalogue::chosen(const std::vector<std::string>& names) const {
    if (names.empty() && course_.empty()) {
        throw InputError(
            "there is no 'problems' folder with specs here or in a parent folder; go to your course, or give "
            "a spec file");
    }
    std::vector<fs::path> all;
    for (const std::string& name : names) {
        std::error_code error;
        const bool may_hold_several = std::ranges::count(specs_, name, id_of) == 0 &&
                                      fs::is_directory(name, error) && !is_package(name);
        const std::vector<fs::path> inside =
            may_hold_several ? problems_under(name) : std::vector<fs::path>();
        std::ranges::copy(inside.empty() ? std::vector<fs::path>{name} : inside, std::back_inserter(all));
    }
    return names.empty() ? course_ : all;
}

Problem Catalogue::load(const std::string& name, Tests tests) const {
    if (const auto spec = std::ranges::find(specs_, name, id_of); spec != specs_.end()) {
        return load_listed(*spec, languages_, tests);
    }
    std::error_code error;
    if (const fs::path path = name; is_package(path) || (path.filename() == "problem.yaml" &&
                                                         is_package(real_path(path).parent_path()))) {
        return load_listed(is_package(path) ? path : real_path(path).parent_path(), languages_, tests);
    }
    if (fs::is_directory(name, error)) {
        const fs::path spec = only_problem_under(name);
        return spec.empty() ? load_bare_folder(name) : load_listed(spec, languages_, tests);
    }
    if (is_one_of(lowercase(fs::path(name).extension().native()), ".zip .kpp")) {
        return load_zip(name, languages_, tests);
    }
    if (is_spec(name)) {
        return load_spec(name, languages_, tests);
    }
    if (fs::exists(name, error)) {
        throw InputError(name,
                         "this is not a problem; put the problem before the program, as an id, a .yaml spec, "
                         "a package, a zip or a folder of tests");
    }
    std::vector<std::string> ids;
    std::ranges::transform(specs_, std::back_inserter(ids), id_of);
    throw InputError(fmt::format("there is no problem or folder called '{}'; {}", name,
                                 ids.empty()
                                     ? "go to your course's folder, or give a spec file or a folder of tests"
                                     : suggest(name, ids)));
}

std::vector<std::string> loading_warnings(const Problem& problem) {
    std::vector<std::string> warnings;
    warnings.reserve(problem.warnings.size() + problem.unsupported.size());
    for (const Diagnostic& warning : problem.warnings) {
        warnings.push_back(problem.in_users_paths(describe(warning)));
    }
    for (const Diagnostic& part : problem.unsupported) {
        warnings.push_back(
            problem.in_users_paths(describe({.file = part.file, .message = "not checked: " + part.message})));
    }
    return warnings;
}

fs::path installed_problems() {
    return own_program().parent_path().parent_path() / "share/judge/problems";
}

}  // namespace judge
