#include "judge/cluster/shipment.hpp"

#include <algorithm>
#include <ranges>

#include "judge/base/words.hpp"
#include "judge/languages/authors_program.hpp"

namespace judge::cluster {
namespace {

/// Without what only authors use, which also keeps the accepted solutions at home.
Problem for_judging(Problem problem) {
    const bool has_every_answer = std::ranges::none_of(problem.tests, &fs::path::empty, &Test::answer);
    problem.reference = has_every_answer || problem.comparison.is_dialogue() ? fs::path() : problem.reference;
    problem.statement = problem.generator = problem.validator = problem.programs_folder = problem.archive =
        fs::path();
    problem.recipes = {};
    problem.stress = {};
    problem.included = {};
    problem.proofs = problem.proofs ? std::optional(Proofs()) : std::nullopt;
    problem.warnings = problem.unsupported = {};
    problem.other_secrets = {};
    return problem;
}

std::set<fs::path> programs_of(Problem& problem) {
    const std::vector<fs::path> checkers = problem.comparison.programs();
    std::set<fs::path> programs(checkers.begin(), checkers.end());
    programs.insert(problem.reference);
    if (problem.rubric) {
        problem.rubric->for_each([&](const Rubric& part) { programs.insert(part.grader); });
    }
    programs.erase(fs::path());
    return programs;
}

/// Where each file of a program, or of a test's folder, lies.
std::vector<fs::path> paths_in(const fs::path& tool) {
    std::vector<fs::path> paths;
    for (const HandedFile& file : files_of_tool(tool)) {
        const fs::path beside = (fs::is_directory(tool) ? tool : tool.parent_path()) / file.name;
        paths.push_back(fs::is_regular_file(beside) ? beside : tool.parent_path().parent_path() / file.name);
    }
    return paths;
}

/// One that is broken has none; the worker then finds what is wrong with it, as we would.
std::string language_of_tool(const fs::path& tool, const Problem& problem,
                             const LanguageTable& languages) try {
    return read_tool(tool, languages, problem).language;
} catch (const std::runtime_error&) {
    return "";
}

}  // namespace

Shipment::Shipment(const Problem& problem, const LanguageTable& languages) : problem_(problem) {
    Parcel parcel{.problem = for_judging(problem)};
    std::set<fs::path> trees = programs_of(parcel.problem);
    for (const fs::path& tool : trees) {
        languages_.insert(language_of_tool(tool, problem, languages));
    }
    languages_.erase("");
    std::set<fs::path> files;
    for (const Test& test : problem.tests) {
        files.insert({test.input, test.answer});
        trees.insert(test.setting.files);
    }
    files.erase(fs::path());
    trees.erase(fs::path());
    for (const fs::path& tree : trees) {
        std::ranges::copy(paths_in(tree), std::inserter(files, files.end()));
    }

    folder_ = problem.origin.parent_path();
    const auto widen = [&](const fs::path& path) {
        while (!path.empty() && folder_.has_relative_path() &&
               !is_within(path.lexically_normal().parent_path(), folder_)) {
            folder_ = folder_.parent_path();
        }
    };
    for_each_path(parcel.problem, widen);
    std::ranges::for_each(files, widen);

    const auto relative = [&](const fs::path& path) {
        return path.empty() ? path : path.lexically_normal().lexically_relative(folder_);
    };
    for_each_path(parcel.problem, [&](fs::path& path) { path = relative(path); });
    for (const fs::path& file : files) {
        const Blob blob = parcel.files[relative(file)] = blob_of(open_file(file));
        file_with_hash_[blob.hash] = {file, blob};
    }
    for (const fs::path& tree : trees) {
        parcel.folders.insert(relative(fs::is_directory(tree) ? tree : tree.parent_path()));
    }
    encoded_ = memory_file(encode(parcel));
    parcel_ = blob_of(encoded_);
}

void Shipment::upload(const ClassStream& stream, const std::set<std::string>& present) const {
    for (const auto& [file, blob] : file_with_hash_ | std::views::values) {
        stream.upload(blob, open_file(file), present);
    }
    stream.upload(parcel_, encoded_, present);
}

void Shipment::bring_home(Judgement& judgement) const {
    // Some of the files may lie beneath the current folder, where they are shown without it.
    const std::string here = fs::current_path() / "";
    const std::string folder = folder_ / "";
    const std::string marked_here =
        std::string(parcel_folder) + here.substr(std::min(folder.size(), here.size()));
    for_each_message(judgement, [&](std::string& text) {
        text = here != "/" && here.starts_with(folder) ? replace_all(std::move(text), marked_here, "") : text;
        text = replace_all(std::move(text), parcel_folder, (fs::path(display_path(folder_)) / "").native());
    });
    for_each_path(judgement, [&](fs::path& path) { path = path.empty() ? path : folder_ / path; });
    judgement.comparison = problem_.comparison;
}

void for_each_message(Judgement& judgement, const std::function<void(std::string&)>& change) {
    change(judgement.message);
    for (TestResult& test : judgement.tests) {
        change(test.detail);
    }
}

}  // namespace judge::cluster
