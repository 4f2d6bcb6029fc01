#include "judge/formats/package/package.hpp"

#include <algorithm>

#include "judge/base/files.hpp"
#include "judge/formats/package/example_submissions.hpp"
#include "judge/formats/package/files.hpp"
#include "judge/formats/package/language_codes.hpp"
#include "judge/formats/package/links.hpp"
#include "judge/formats/package/scoring_rules.hpp"
#include "judge/formats/test_folder.hpp"

namespace judge {
namespace {

using package::entries_in;

std::vector<fs::path> output_validators_in(const fs::path& root) {
    const std::vector<fs::path> entries = entries_in(root / "output_validator");
    if (entries.empty()) {
        return entries_in(root / "output_validators");
    }
    return {entries.size() == 1 && fs::is_directory(entries.front()) ? entries.front()
                                                                     : root / "output_validator"};
}

void choose_comparison(const package::Metadata& metadata, Problem& problem) {
    Comparison& comparison = problem.comparison;
    const std::vector<fs::path> programs = output_validators_in(problem.origin);
    comparison.kind = Comparison::Kind::icpc;
    if (!metadata.has_custom_validator && (metadata.is_legacy || programs.empty())) {
        if (!programs.empty()) {
            problem.warnings.push_back(
                {.file = programs.front(),
                 .message = "this is not used; add 'validation: custom' to problem.yaml, or remove it"});
        }
        return;
    }
    if (programs.empty() ||
        (programs.size() > 1 && (metadata.is_interactive || comparison.most_passes > 1))) {
        throw InputError(problem.origin / (metadata.is_legacy ? "output_validators" : "output_validator"),
                         "problem.yaml requires exactly one program here; add it, or remove the others");
    }
    comparison.kind = Comparison::Kind::program;
    (metadata.is_interactive ? comparison.interactor : comparison.program) = programs.front();
    comparison.further_programs.assign(programs.begin() + 1, programs.end());
}

void add_included_files(const fs::path& path, const fs::path& name, const Problem& problem,
                        std::vector<ProgramFile>& files) {
    for (const fs::path& entry : entries_in(path)) {
        add_included_files(entry, name / entry.filename(), problem, files);
    }
    if (fs::is_regular_file(path)) {
        files.push_back({.name = name,
                         .contents = problem.with_constants(read_input_file(path, largest_source_limit)),
                         .own_name = name,
                         .is_from_problem = true});
    }
}

void read_included(Problem& problem) {
    for (const fs::path& folder : entries_in(problem.origin / "include")) {
        if (fs::is_directory(folder)) {
            add_included_files(
                folder, "", problem,
                problem.included[folder.filename() == "default" ? "" : language_id_for(folder.filename())]);
        }
    }
    if (problem.included.contains("python")) {
        problem.included.emplace("pypy", problem.included.at("python"));
    }
}

/// What reads best in a terminal, and in English if there is a choice.
fs::path statement_in(const Problem& problem) {
    std::vector<fs::path> files;
    for (const fs::path& folder : {problem.origin / "statement", problem.origin / "problem_statement"}) {
        std::ranges::copy(problem.ignores(folder) ? std::vector<fs::path>() : entries_in(folder),
                          std::back_inserter(files));
    }
    std::erase_if(files, [&](const fs::path& file) {
        return problem.ignores(file) || !file.filename().native().starts_with("problem.") ||
               (file.extension() != ".md" && file.extension() != ".tex");
    });
    return files.empty() ? fs::path() : std::ranges::max(files, {}, [](const fs::path& file) {
        return std::pair(file.stem() == "problem" || file.stem() == "problem.en", file.extension() == ".md");
    });
}

}  // namespace

bool is_package(const fs::path& folder) {
    std::error_code error;
    return fs::exists(folder / "domjudge-problem.ini", error) ||
           (fs::exists(folder / "problem.yaml", error) &&
            (fs::exists(folder / "data", error) || fs::exists(folder / "submissions", error) ||
             fs::exists(folder / "generators", error)));
}

Problem load_package(const fs::path& folder, const std::string& id) {
    Problem problem;
    problem.id = problem.name = id;
    problem.origin = real_path(folder);
    problem.tests_folder = problem.origin / "data";
    problem.programs_folder = problem.origin / "submissions";
    package::inspect_links(problem);
    package::warn_of_names(problem);

    const package::Metadata metadata = package::read_metadata(problem);
    choose_comparison(metadata, problem);
    read_included(problem);
    problem.statement = statement_in(problem);
    const package::DataNode data = package::read_test_data(problem);
    package::add_scoring_rules(data, metadata, problem);

    problem.validators = entries_in(problem.origin / "input_validators");
    std::ranges::copy(entries_in(problem.origin / "input_format_validators"),
                      std::back_inserter(problem.validators));
    problem.validators_may_exit_with_zero = false;
    problem.validators_need_test_arguments = true;
    problem.uses_icpc_extensions = true;
    problem.keeps_test_bytes = true;
    problem.is_packed_by_copying = true;
    problem.verify = {.listed_examples = package::read_examples(metadata, problem),
                      .validator_tests = package::read_validator_tests(data, metadata, problem),
                      .margins = metadata.margins,
                      .suggests_time_limit = false,
                      .checks_against_reference = false,
                      .allows_repeated_inputs = true,  // Groups share their tests on purpose.
                      .skips_missing_languages = true,
                      .validator_place = "a program to input_validators/"};

    if (is_sample(problem.tests.back().name)) {
        if (metadata.is_scored) {
            throw InputError(
                problem.tests_folder,
                "there are no secret tests to score; if the package has generators, run them first");
        }
        problem.warnings.push_back(
            {.file = problem.tests_folder,
             .message = "there are no secret tests; if the package has generators, run them first"});
    }
    for (const char* name : {"static_validator", "answer_validators"}) {
        if (!entries_in(problem.origin / name).empty()) {
            problem.unsupported.push_back(
                {.file = problem.origin / name, .message = "this judge does not run this kind of validator"});
        }
    }
    return problem;
}

}  // namespace judge
