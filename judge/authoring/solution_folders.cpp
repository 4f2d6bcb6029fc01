#include "judge/authoring/solution_folders.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <numeric>

#include "judge/authoring/expectations.hpp"
#include "judge/base/words.hpp"
#include "judge/formats/annotations.hpp"

namespace judge {
namespace {

struct FolderRule {
    std::string_view folder;
    Verdict verdict = Verdict::accepted;
    bool is_partial = false;  ///< Accepted, but with less than the full score.

    [[nodiscard]] Expectation expectation(std::size_t tests) const {
        Expectation result{
            .tests = std::vector<std::size_t>(tests),
            .overall = {verdict},
            .earns_every_point = verdict == Verdict::accepted ? std::optional(!is_partial) : std::nullopt,
            .must_fit_the_limit = verdict == Verdict::accepted,
            .must_exceed_the_limit = verdict == Verdict::time_limit};
        std::iota(result.tests.begin(), result.tests.end(), 0);
        return result;
    }

    [[nodiscard]] ExampleSubmission example(const fs::path& path, const Problem& problem) const {
        const Annotations annotations = read_annotations(path);
        Expectation expected = expectation(problem.tests.size());
        if (annotations.score) {
            expected.score = {*annotations.score, *annotations.score};
        }
        return {.path = path,
                .category = std::string(folder),
                .expectations = {expected},
                .is_read_like_a_students = true,
                .warnings = annotations.warnings};
    }
};

constexpr std::array folder_rules = {
    FolderRule{.folder = "accepted"},
    FolderRule{.folder = "partially_accepted", .is_partial = true},
    FolderRule{.folder = "wrong_answer", .verdict = Verdict::wrong_answer},
    FolderRule{.folder = "time_limit_exceeded", .verdict = Verdict::time_limit},
    FolderRule{.folder = "memory_limit_exceeded", .verdict = Verdict::memory_limit},
    FolderRule{.folder = "output_limit_exceeded", .verdict = Verdict::output_limit},
    FolderRule{.folder = "run_time_error", .verdict = Verdict::runtime_error}};

bool is_problem_program(const Problem& problem, const fs::path& path) {
    std::vector<fs::path> programs = problem.validators;
    programs.insert(programs.end(), {problem.reference, problem.generator, problem.comparison.program,
                                     problem.comparison.interactor});
    return std::ranges::any_of(programs, [&](const fs::path& program) {
        return !program.empty() && is_within(real_path(program), real_path(path));
    });
}

bool holds_source(const fs::path& path, const LanguageTable& languages) {
    return fs::is_directory(fs::symlink_status(path))
               ? std::ranges::any_of(visible_entries(path),
                                     [&](const fs::path& entry) { return holds_source(entry, languages); })
               : languages.of_file(path) != nullptr;
}

void complain_of_stray(Verifier& verifier, const fs::path& path) {
    if (lowercase(path.stem().native()) == "checker") {
        verifier.error(path,
                       "this checker is never used, because the spec names another; remove this file, or "
                       "remove 'checker' from the spec");
        return;
    }
    if (!fs::is_directory(path)) {
        verifier.warn(path,
                      "this program is never judged; move it to a folder such as accepted/ or wrong_answer/");
        return;
    }
    std::vector<std::string> folders;
    folders.reserve(folder_rules.size());
    for (const FolderRule& known : folder_rules) {
        folders.emplace_back(known.folder);
    }
    verifier.error(path, "this folder's name is not a verdict, so its programs are never judged; " +
                             suggest(path.filename().native(), folders));
}

void add_folder(Verifier& verifier, const fs::path& folder, const FolderRule& expected,
                const Problem& problem, std::vector<ExampleSubmission>& solutions) {
    for (const fs::path& entry : visible_entries(folder)) {
        const std::string extension = lowercase(entry.extension().native());
        if (is_problem_program(verifier.problem, entry) && expected.verdict == Verdict::accepted) {
            continue;
        }
        if (fs::is_directory(entry) || holds_source(entry, verifier.programs.languages())) {
            solutions.push_back(expected.example(entry, problem));
        } else if (extension != ".md" && extension != ".txt") {
            verifier.warn(entry,
                          "this is not in a known language, so it is never judged; rename or remove it");
        }
    }
}

}  // namespace

std::vector<ExampleSubmission> find_solutions(Verifier& verifier, const Problem& problem) {
    std::vector<ExampleSubmission> solutions;
    if (!problem.reference.empty()) {
        solutions.push_back(folder_rules.front().example(problem.reference, problem));
    }
    if (!fs::is_directory(problem.programs_folder)) {
        return solutions;
    }
    // Any other folder may hold much that is not this problem's.
    const bool is_ours_alone = problem.programs_folder.parent_path().filename() == "reference";
    for (const fs::path& entry : visible_entries(problem.programs_folder)) {
        const auto* expected =
            std::ranges::find(folder_rules, entry.filename().native(), &FolderRule::folder);
        if (expected != folder_rules.end()) {
            add_folder(verifier, entry, *expected, problem, solutions);
        } else if (is_ours_alone && !is_problem_program(problem, entry) &&
                   std::ranges::none_of(
                       problem.named_files,
                       [&](const fs::path& named) { return is_within(named, real_path(entry)); }) &&
                   holds_source(entry, verifier.programs.languages())) {
            complain_of_stray(verifier, entry);
        }
    }
    return solutions;
}

std::string_view folder_for(const Judgement& judgement) {
    const auto* fitting = std::ranges::find_if(folder_rules, [&](const FolderRule& known) {
        return !unmet_expectation(known.expectation(0), judgement);
    });
    return fitting == folder_rules.end() ? "" : fitting->folder;
}

}  // namespace judge
