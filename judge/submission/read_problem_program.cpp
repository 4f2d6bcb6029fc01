#include "judge/submission/read_problem_program.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "judge/base/files.hpp"
#include "judge/base/words.hpp"
#include "judge/formats/package/language_codes.hpp"
#include "judge/formats/package/links.hpp"
#include "judge/languages/toolchain.hpp"
#include "judge/submission/includes.hpp"

namespace judge {
namespace {

constexpr int deepest_folder_in_program = 15;

void add_files_beneath(const fs::path& path, const fs::path& name, std::vector<CollectedFile>& files) {
    if (!fs::is_directory(path)) {
        std::string contents = read_input_file(path, largest_source_limit);
        files.push_back({.name = name, .size = {contents.size()}, .contents = std::move(contents)});
    } else if (std::distance(name.begin(), name.end()) > deepest_folder_in_program) {
        throw InputError(path, fmt::format("this is more than {} folders deep; move its files up",
                                           deepest_folder_in_program));
    } else if (name.filename() != "__pycache__") {
        for (const fs::path& entry : visible_entries(path)) {
            add_files_beneath(entry, name / entry.filename(), files);
        }
    }
}

/// Such as testlib.h, which may also lie one folder up, for all of a course's problems.
void add_headers_near(const fs::path& source, std::vector<CollectedFile>& files) {
    for (std::size_t index = 0; index < files.size(); ++index) {
        for (const std::string& name : included_names({.contents = files[index].contents})) {
            for (const fs::path& folder : {source.parent_path(), source.parent_path().parent_path()}) {
                if (fs::is_regular_file(folder / name) &&
                    (!fs::is_symlink(folder / name) || package::is_header_name(name)) &&
                    std::ranges::count(files, fs::path(name), &CollectedFile::name) == 0) {
                    add_files_beneath(folder / name, name, files);
                }
            }
        }
    }
}

std::vector<CollectedFile> with_constants(std::vector<CollectedFile> files, const Problem& problem) {
    for (CollectedFile& file : files) {
        file.contents = problem.with_constants(std::move(file.contents));
    }
    return files;
}

/// The one that has the most files.
std::string language_among(const std::vector<CollectedFile>& files, const LanguageTable& table,
                           bool goes_by_codes) {
    std::map<std::string, int> counts;
    for (const CollectedFile& file : files) {
        const Language* known = table.of_file(file.name);
        if (const std::string code = language_code_of(file.name, file.contents);
            !code.empty() && (goes_by_codes || known == nullptr)) {
            counts[language_id_for(code)] += code == "bash" ? 1 : 2;
        } else if (known != nullptr) {
            counts[known->id] += known->yields ? 1 : 2;
        }
    }
    return counts.empty()
               ? ""
               : std::ranges::max_element(counts, {}, [](const auto& count) { return count.second; })->first;
}

Program as_it_is(const fs::path& path, const std::vector<CollectedFile>& files, const std::string& language) {
    Program program{.origin = path, .language = language, .main_file = files.front().name};
    for (const CollectedFile& file : files) {
        program.files.push_back({.name = file.name, .contents = file.contents, .own_name = file.name});
    }
    return program;
}

Program assemble(const fs::path& path, std::vector<CollectedFile> files, const LanguageTable& table,
                 SubmissionRules rules) try {
    if (!rules.language.empty() && std::ranges::count(table.all(), rules.language, &Language::id) == 0) {
        throw MissingToolchain(fmt::format("{} is in {}, which is not in the language table; add it there",
                                           display_path(path), rules.language));
    }
    std::vector<std::string> sources;
    for (CollectedFile& file : files) {
        if (file.name.extension() == ".C" && rules.language == "cpp") {
            file.name += ".cpp";
        }
        if (!rules.language.empty() && table.named(rules.language).is_source(file.name)) {
            sources.push_back(file.name);
        }
    }
    if (rules.entry_point.empty() && std::ranges::count(sources, "__main__.py") > 0) {
        rules.entry_point = "__main__.py";
    }
    const CollectedFiles collected{.files = files,
                                   .is_lone_file = files.size() == 1 && !fs::is_directory(path)};
    std::ranges::sort(sources);
    for (auto next = sources.begin();; rules.entry_point = *next++) {
        try {
            Program program = program_from(collected, table, rules);
            program.origin = path;
            return program;
        } catch (const ValueError&) {
            if (next == sources.end()) {
                throw;
            }
        }
    }
} catch (const ValueError& error) {
    throw InputError(path, error.what());
}

Program read_as_filed(const ExampleSubmission& example, const LanguageTable& table, const Problem& problem) {
    SubmissionRules rules = submission_rules(problem);
    rules.allowed.clear();
    if (problem.has_own_build && example.path == problem.reference) {
        return read_problem_program(example.path, table, problem);
    }
    if (example.is_read_like_a_students) {
        return read_submission(example.path, table, rules);
    }
    std::vector<CollectedFile> files;
    add_files_beneath(example.path, fs::is_directory(example.path) ? "" : example.path.filename(), files);
    rules = submission_rules(problem, example.language.empty() ? language_among(files, table, true)
                                                               : language_id_for(example.language));
    rules.entry_point = example.entry_point;
    rules.allowed.clear();
    if (rules.language.empty()) {
        throw MissingToolchain(
            fmt::format("{} is not in a known language; rename or remove it", display_path(example.path)));
    }
    return assemble(example.path, with_constants(std::move(files), problem), table, rules);
}

}  // namespace

std::vector<CollectedFile> files_of_program(const fs::path& path) {
    std::vector<CollectedFile> files;
    add_files_beneath(path, fs::is_directory(path) ? "" : path.filename(), files);
    if (!fs::is_directory(path) && is_one_of(language_code_of(path, ""), "c cpp")) {
        add_headers_near(path, files);
    }
    return files;
}

Program read_problem_program(const fs::path& path, const LanguageTable& table, const Problem& problem) {
    if (is_archive_name(path)) {
        return read_submission(path, table);
    }
    const std::vector<CollectedFile> files = with_constants(files_of_program(path), problem);
    if (problem.has_own_build && path == problem.reference) {
        SubmissionRules rules = submission_rules(problem, language_among(files, table, false));
        rules.allowed.clear();
        return assemble(path, files, table, rules);
    }
    if (fs::is_regular_file(path / "build") || fs::is_regular_file(path / "run")) {
        return as_it_is(path, files, scripted_language);
    }
    if (const std::string language = language_code_of(path, "");
        is_validator_language(language) && files.size() == 1) {
        return as_it_is(path, files, language);
    }
    Program program = assemble(path, files, table,
                               {.language = language_among(files, table, problem.uses_icpc_extensions),
                                .encoding = problem.encoding,
                                .keeps_data = false});
    for (const CollectedFile& file : files) {
        const bool is_there = std::ranges::any_of(program.files, [&](const ProgramFile& other) {
            return file.name == other.name || file.name.filename() == fs::path(other.own_name).filename();
        });
        if (!is_there && table.of_file(file.name) == nullptr) {
            program.files.push_back({.name = file.name,
                                     .contents = file.contents,
                                     .own_name = file.name,
                                     .is_not_compiled = true});
        }
    }
    return program;
}

std::set<fs::path> programs_for_judging(const Problem& problem) {
    const std::vector<fs::path> checkers = problem.comparison.programs();
    std::set<fs::path> programs(checkers.begin(), checkers.end());
    if (std::ranges::any_of(problem.tests, &Test::follows_reference) &&
        !problem.comparison.has_interaction()) {
        programs.insert(problem.reference);
    }
    if (std::optional<ScoreTree> score_tree = problem.score_tree) {
        score_tree->for_each([&](const ScoreTree& part) { programs.insert(part.grader); });
    }
    programs.erase(fs::path());
    return programs;
}

std::set<std::string> languages_for_judging(const Problem& problem, const LanguageTable& table) {
    std::set<std::string> ids;
    for (const fs::path& program : programs_for_judging(problem)) {
        try {
            ids.insert(read_problem_program(program, table, problem).language);
        } catch (const std::runtime_error&) {
            continue;
        }
    }
    return ids;
}

Program read_example(const ExampleSubmission& example, const LanguageTable& table, const Problem& problem) {
    Program program = read_as_filed(example, table, problem);
    // Languages that share their extensions, as Python and PyPy do, also find the main file alike.
    if (const std::string& wanted = problem.verify.language;
        !wanted.empty() && table.named(wanted).extensions == table.named(program.language).extensions) {
        program.language = wanted;
    }
    return program;
}

}  // namespace judge
