#include "judge/cluster/problem_upload.hpp"

#include <algorithm>
#include <ranges>

#include "judge/base/words.hpp"
#include "judge/submission/read_problem_program.hpp"

namespace judge::cluster {
namespace {

/// Without what only authors use, which also keeps the accepted solutions at home.
Problem for_judging(Problem problem) {
    problem.reference =
        programs_for_judging(problem).contains(problem.reference) ? problem.reference : fs::path();
    problem.statement = problem.generator = problem.programs_folder = problem.archive = fs::path();
    problem.recipes = {};
    problem.stress = {};
    if (!problem.has_own_build) {
        problem.included = {};
    }
    problem.starter = {};
    problem.named_files = {};
    problem.ignored_links = {};
    problem.validators = {};
    problem.verify = {};
    problem.warnings = problem.unsupported = {};
    problem.other_secrets = {};
    return problem;
}

/// Where each file of a program, or of a test's folder, lies.
std::vector<fs::path> paths_in(const fs::path& tool) {
    std::vector<fs::path> paths;
    for (const CollectedFile& file : files_of_program(tool)) {
        const fs::path beside = (fs::is_directory(tool) ? tool : tool.parent_path()) / file.name;
        paths.push_back(fs::is_regular_file(beside) ? beside : tool.parent_path().parent_path() / file.name);
    }
    return paths;
}

}  // namespace

ProblemUpload::ProblemUpload(const Problem& problem, const LanguageTable& languages)
    : problem_(problem), languages_(languages_for_judging(problem, languages)) {
    ProblemBundle bundle{.problem = for_judging(problem)};
    std::set<fs::path> trees = programs_for_judging(problem);
    std::set<fs::path> files;
    for (const Test& test : problem.tests) {
        files.insert({test.input, test.answer});
        trees.insert(test.options.files);
    }
    files.erase(fs::path());
    trees.erase(fs::path());
    for (const fs::path& tree : trees) {
        std::ranges::copy(paths_in(tree), std::inserter(files, files.end()));
    }

    // A package's own folder may have a passing name, which must not be part of the bundle.
    folder_ = fs::is_directory(problem.origin) ? problem.origin : problem.origin.parent_path();
    const auto widen = [&](const fs::path& path) {
        while (!path.empty() && folder_.has_relative_path() && !is_within(path.lexically_normal(), folder_)) {
            folder_ = folder_.parent_path();
        }
    };
    for_each_path(bundle.problem, widen);
    std::ranges::for_each(files, widen);

    const auto relative = [&](const fs::path& path) {
        return path.empty() ? path : path.lexically_normal().lexically_relative(folder_);
    };
    for_each_path(bundle.problem, [&](fs::path& path) { path = relative(path); });
    for (const fs::path& file : files) {
        const Blob blob = bundle.files[relative(file)] = blob_of(open_file(file));
        file_with_hash_[blob.hash] = {file, blob};
    }
    for (const fs::path& tree : trees) {
        bundle.folders.insert(relative(fs::is_directory(tree) ? tree : tree.parent_path()));
    }
    encoded_ = memory_file(encode(bundle));
    bundle_ = blob_of(encoded_);
}

void ProblemUpload::upload(const ClassStream& stream, const std::set<std::string>& present) const {
    for (const auto& [file, blob] : file_with_hash_ | std::views::values) {
        stream.upload(blob, open_file(file), present);
    }
    stream.upload(bundle_, encoded_, present);
}

void ProblemUpload::restore_paths(Judgement& judgement) const {
    // Some of the files may lie beneath the current folder, where they are shown without it.
    const std::string here = fs::current_path() / "";
    const std::string folder = folder_ / "";
    const std::string marked_here =
        std::string(bundle_folder) + here.substr(std::min(folder.size(), here.size()));
    for_each_message(judgement, [&](std::string& text) {
        text = here != "/" && here.starts_with(folder) ? replace_all(std::move(text), marked_here, "") : text;
        text = replace_all(std::move(text), bundle_folder, (fs::path(display_path(folder_)) / "").native());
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
