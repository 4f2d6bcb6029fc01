#include "judge/authoring/new_problem.hpp"

#include <fmt/format.h>

#include <algorithm>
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

Files problem_files(const std::string& id, const Language& language, const LanguageTable& table) {
    const auto has_templates = [](const Language& known) {
        return find_template(known.id + "/solution" + known.extensions.front()).has_value();
    };
    if (!has_templates(language)) {
        std::vector<std::string> ids;
        for (const Language& known : table.all()) {
            if (has_templates(known)) {
                ids.push_back(known.id);
            }
        }
        throw InputError(fmt::format("there is no problem template for {}; choose one of {}", language.name,
                                     join(ids, ", ")));
    }
    Files files;
    const auto add = [&](const fs::path& place, const std::string& name) {
        files[place] = replace_all(find_template(name).value_or(""), "{id}", id);
    };
    add("problems/" + id + ".yaml", "spec.yaml");
    add("problems/" + id + ".md", "statement.md");
    for (const char* program : {"solution", "generator", "validator", "wrong_answer/starts_at_zero"}) {
        const std::string name = program + language.extensions.front();
        add(fs::path("reference") / id / name, language.id + "/" + name);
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

TemporaryFolder draft_tests_of(const Engine& engine, const std::string& id, const Files& files,
                               const JobPool& pool) {
    const TemporaryFolder course = engine.builder().sandbox().make_folder();
    for (const auto& [name, contents] : files) {
        write_file_atomically(course.path() / name, contents);
    }
    const Problem problem =
        load_spec(course.path() / "problems" / (id + ".yaml"), engine.languages().known(), Tests::not_yet);

    return draft_tests(engine.prepare(problem).programs(), problem.recipes, pool);
}

}  // namespace

NewProblem start_problem(const Engine& engine, const NewProblemRequest& request, const JobPool& pool) {
    require_valid_id(request.id);
    NewProblem made{.id = request.id, .tests_folder = request.course / "testcases" / request.id};
    made.was_there = request.ci && fs::exists(request.course / "problems" / (request.id + ".yaml"));
    Files files;
    if (!made.was_there) {
        require_free_id(request);
        files = problem_files(request.id, engine.languages().named(request.language), engine.languages());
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
        const TemporaryFolder drafts = draft_tests_of(engine, request.id, files, pool);
        made.tests = write_generated_files(made.tests_folder, drafts.path(), Others::keep).written / 2;
    }
    for (const auto& [name, contents] : files) {
        write_file_atomically(made.files.emplace_back(request.course / name), contents);
    }
    return made;
}

}  // namespace judge
