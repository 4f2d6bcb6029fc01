#include "judge/authoring/new_problem.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>

#include "judge/authoring/drafts.hpp"
#include "judge/authoring/generated_files.hpp"
#include "judge/authoring/templates.hpp"
#include "judge/base/files.hpp"
#include "judge/base/words.hpp"

namespace judge {
namespace {

/// From a path in the course to the file's contents.
using Files = std::map<fs::path, std::string>;

bool is_made_of(std::string_view text, std::string_view punctuation) {
    return std::ranges::all_of(text, [&](char c) {
        return is_letter(c) || is_digit(c) || punctuation.find(c) != std::string_view::npos;
    });
}

void require_valid_id(const std::string& id) {
    constexpr std::size_t longest = 64;
    if (id.empty() || id.size() > longest || id.starts_with('-') || !is_made_of(id, "-_")) {
        throw InputError(fmt::format(
            "'{}' cannot be an id; use up to {} letters, digits, '-' and '_', as in week-1", id, longest));
    }
}

void require_free_id(const NewProblemRequest& request) {
    const std::string& id = request.id;
    for (const std::string& name : {"problems/" + id + ".yaml", "problems/" + id + ".yml",
                                    "problems/" + id + ".md", "reference/" + id, "testcases/" + id}) {
        if (fs::exists(fs::symlink_status(request.course / name))) {
            throw InputError(request.course / name, "this already exists; choose another id, or remove it");
        }
    }
}

/// The template of the reference solution.
std::string solution_template(ProblemKind kind, const Language& language) {
    constexpr std::array names = {"solution", "arguments", "functions", "functions", "solution"};
    return language.id + "/" + names[static_cast<std::size_t>(kind)] + language.extensions.front();
}

std::string unit_tests_name(const Language& language) {
    return (language.naming == Naming::java ? "DigitsTest" : "digits_test") + language.extensions.front();
}

void require_templates(ProblemKind kind, const Language& language, const LanguageTable& table) {
    std::vector<std::string> ids;
    for (const Language& known : table.all()) {
        if (find_template(solution_template(kind, known)) &&
            (kind != ProblemKind::unit_tests || find_template("unit-tests/" + unit_tests_name(known)))) {
            ids.push_back(known.id);
        }
    }
    if (std::ranges::count(ids, language.id) == 0) {
        throw InputError(fmt::format("there is no problem template of this kind for {}; choose one of {}",
                                     language.name, join(ids, ", ")));
    }
}

Files problem_files(const std::string& id, ProblemKind kind, const Language& language) {
    const std::string folder = std::string(problem_kind_names[static_cast<std::size_t>(kind)]) + "/";
    const std::string& extension = language.extensions.front();
    const fs::path programs = fs::path("reference") / id;
    Files files;
    const auto add = [&](const fs::path& place, const std::string& name) {
        std::string text = replace_all(find_template(name).value_or(""), "{id}", id);
        text =
            replace_all(std::move(text), "{module}", language.naming == Naming::java ? "Digits" : "digits");
        files[place] = replace_all(std::move(text), "{tests}", unit_tests_name(language));
    };
    const auto add_program = [&](const std::string& name) {
        add(programs / (name + extension), language.id + "/" + name + extension);
    };
    add("problems/" + id + ".yaml", folder + "spec.yaml");
    add("problems/" + id + ".md", folder + "statement.md");
    add(programs / ("solution" + extension), solution_template(kind, language));
    if (kind == ProblemKind::program || kind == ProblemKind::contest) {
        add_program("wrong_answer/starts_at_zero");
    }
    if (kind == ProblemKind::contest) {
        add_program("generator");
        add_program("validator");
    }
    if (kind == ProblemKind::unit_tests) {
        add(fs::path("testcases") / id / unit_tests_name(language), folder + unit_tests_name(language));
    }
    return files;
}

std::pair<fs::path, std::string> workflow_file(CiService service, const std::string& url) {
    // It goes into YAML, and from there into an environment that both services expand.
    if ((!url.starts_with("https://") && !url.starts_with("http://")) || url.ends_with("://") ||
        !is_made_of(url, "-._~:/?@&+,=%")) {
        throw InputError(
            fmt::format("--judge-url: '{}' cannot be used; give an https:// address, and write any space, "
                        "quote or $ in it as %XX",
                        url));
    }
    const bool is_github = service == CiService::github;
    return {is_github ? ".github/workflows/judge.yml" : ".gitlab-ci.yml",
            replace_all(find_template(is_github ? "github.yml" : "gitlab.yml").value_or(""), "{url}", url)};
}

/// Proves that the problem works here, and writes the tests that it generates. Returns how many tests it has.
std::size_t try_out(const Engine& engine, const std::string& id, const Files& files,
                    const fs::path& tests_folder, const JobPool& pool) {
    const TemporaryFolder course = engine.builder().sandbox().make_folder();
    for (const auto& [name, contents] : files) {
        write_file_atomically(course.path() / name, contents);
    }
    const Problem problem =
        load_spec(course.path() / "problems" / (id + ".yaml"), engine.languages().known(), Tests::not_yet);
    if (!problem.recipes.empty()) {
        const TemporaryFolder drafts = draft_tests(engine.prepare(problem).programs(), problem.recipes, pool);
        return write_generated_files(tests_folder, drafts.path(), Others::keep).written / 2;
    }
    const PreparedProblem prepared =
        engine.prepare(load_spec(problem.origin, engine.languages().known()), pool);
    prepared.programs().build_reference();
    return prepared.problem().tests.size();
}

}  // namespace

NewProblem start_problem(const Engine& engine, const NewProblemRequest& request, const JobPool& pool) {
    require_valid_id(request.id);
    NewProblem made{.id = request.id,
                    .tests_folder = request.course / "testcases" / request.id,
                    .has_generated_tests = request.kind == ProblemKind::contest};
    made.was_there = request.ci && fs::exists(request.course / "problems" / (request.id + ".yaml"));
    Files files;
    if (!made.was_there) {
        require_free_id(request);
        const Language& language = engine.languages().named(request.language);
        require_templates(request.kind, language, engine.languages());
        files = problem_files(request.id, request.kind, language);
    }
    if (request.ci) {
        const auto [name, contents] = workflow_file(*request.ci, request.judge_url);
        if (!fs::exists(request.course / name)) {
            files[name] = contents;
        } else if (try_read_file(request.course / name) != contents) {
            made.left_alone.push_back(request.course / name);
        }
    }
    if (const fs::path name = "testcases/.gitattributes"; !fs::exists(request.course / name)) {
        files[name] = "# Git must not change the line ends of tests.\n* -text\n";
    }

    if (!made.was_there) {
        made.tests = try_out(engine, request.id, files, made.tests_folder, pool);
    }
    for (const auto& [name, contents] : files) {
        write_file_atomically(made.files.emplace_back(request.course / name), contents);
    }
    return made;
}

}  // namespace judge
