#include "judge/formats/package/links.hpp"

#include <algorithm>

#include "judge/base/words.hpp"
#include "judge/formats/package/package.hpp"

namespace judge::package {
namespace {

constexpr std::string_view needed_entries =
    "problem.yaml domjudge-problem.ini .timelimit submissions include graders output_validator "
    "output_validators input_validators input_format_validators";

/// What lies beside tests only for people to look at.
constexpr std::string_view illustrations =
    ".png .jpg .jpeg .svg .gif .pdf .md .txt .desc .interaction .statement .download";

/// `name` is the path in the package, by way of any links.
bool is_needed(const fs::path& name, bool is_folder) {
    if (*name.begin() != "data") {
        return is_one_of(name.begin()->native(), needed_entries) ||
               (!name.has_parent_path() && is_header_name(name));
    }
    return is_folder || !is_one_of(lowercase(name.extension().native()), illustrations) ||
           std::ranges::any_of(name, [](const fs::path& part) { return part.extension() == ".files"; });
}

/// The nearest contest and repository around the package. A home folder is neither, even if it is kept in
/// Git.
std::vector<fs::path> collections_around(const fs::path& package) {
    const fs::path home = real_path(home_folder());
    std::vector<fs::path> found;
    for (const std::string_view marks : {"contest.yaml problems.yaml problemset.yaml", ".git"}) {
        for (fs::path folder = package; folder != folder.root_path() && !is_within(home, folder);
             folder = folder.parent_path()) {
            if (std::ranges::any_of(split_words(marks), [&](const std::string& mark) {
                    std::error_code error;
                    return fs::exists(folder / mark, error);
                })) {
                found.push_back(folder);
                break;
            }
        }
    }
    return found;
}

class LinkInspector {
public:
    explicit LinkInspector(Problem& problem)
        : problem_(problem), collections_(collections_around(problem.origin)) {}

    /// Hidden files are never read, unless a link leads into them.
    void inspect(const fs::path& folder, const fs::path& name) {
        for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
            const fs::path own = entry.path().filename();
            if (!own.native().starts_with('.') || own == ".timelimit") {
                inspect_entry(entry, name / own);
            }
        }
    }

    std::vector<Diagnostic> faults;

private:
    void inspect_entry(const fs::directory_entry& entry, const fs::path& name) {
        std::error_code error;
        const fs::path target = entry.is_symlink() ? fs::canonical(entry.path(), error) : entry.path();
        if (const std::string fault = entry.is_symlink() ? fault_of(entry.path(), target) : "";
            !fault.empty()) {
            if (is_needed(name, fs::is_directory(target, error))) {
                faults.push_back({.file = problem_.origin / name, .message = fault});
            }
            problem_.ignored_links.insert(entry.path());
            return;
        }
        if (entry.is_symlink() && !is_within(target, problem_.origin)) {
            problem_.named_files.push_back(target);  // So that submissions cannot read it.
        }
        // What a folder must hold depends on the name that it is reached by.
        if (fs::is_directory(target) &&
            seen_.emplace(target, is_needed(name / "a", false), is_needed(name / "a.png", false)).second) {
            inspect(target, name);
        }
    }

    /// `target` is empty if there is none.
    [[nodiscard]] std::string fault_of(const fs::path& link, const fs::path& target) const {
        if (target.empty()) {
            return "this link leads nowhere, or out of the zip that it came in; put the file itself here";
        }
        if (is_within(link.parent_path(), target) || is_within(problem_.origin, target)) {
            return "this link leads to a folder that contains it; remove it";
        }
        const bool is_inside =
            is_within(target, problem_.origin) && !is_within(target, problem_.origin / ".git");
        return is_inside || is_in_collection(target)
                   ? ""
                   : "this link leads out of the package, and out of its contest or repository; put the file "
                     "itself here, or an empty contest.yaml in a folder that holds both";
    }

    [[nodiscard]] bool is_in_collection(const fs::path& target) const {
        const auto holds = [&](const fs::path& folder) {
            // Such as .git/config, which can hold a password.
            const auto is_hidden = [](const fs::path& part) {
                return part.native().starts_with('.') && part != ".";
            };
            return is_within(target, folder) &&
                   std::ranges::none_of(target.lexically_relative(folder), is_hidden);
        };
        // Packages that lie side by side are a contest, whether or not a file says so.
        const fs::path parent = problem_.origin.parent_path();
        const fs::path neighbour = parent / *target.lexically_relative(parent).begin();
        return std::ranges::any_of(collections_, holds) || (holds(parent) && is_package(neighbour));
    }

    Problem& problem_;
    std::vector<fs::path> collections_;
    std::set<std::tuple<fs::path, bool, bool>> seen_;
};

}  // namespace

bool is_header_name(const fs::path& name) {
    return is_one_of(name.extension().native(), ".h .hh .hpp .hxx .inc") && !name.native().starts_with('.');
}

void inspect_links(Problem& problem) {
    LinkInspector inspector(problem);
    inspector.inspect(problem.origin, "");
    if (!inspector.faults.empty()) {
        throw InputError(inspector.faults);
    }
}

}  // namespace judge::package
