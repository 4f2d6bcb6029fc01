#include "judge/authoring/generate.hpp"

#include <algorithm>

#include "judge/cli/backends.hpp"
#include "judge/cli/commands.hpp"
#include "judge/cli/console.hpp"
#include "judge/report/authoring_json.hpp"
#include "judge/report/authoring_text.hpp"
#include "judge/report/progress_line.hpp"

namespace judge::cli {
namespace {

/// Those named, and those of a course that have tests in their spec.
std::vector<Problem> chosen_problems(const Catalogue& catalogue, const Options& options) {
    std::vector<Problem> problems;
    for (const fs::path& name : catalogue.chosen(options.problems)) {
        Problem problem = catalogue.load(name, Tests::not_yet);
        print_loading_warnings(problem);
        if (!problem.recipes.empty() || !problem.tests.empty() ||
            std::ranges::count(options.problems, name.native()) > 0) {
            problems.push_back(std::move(problem));
        }
    }
    if (problems.empty()) {
        throw InputError(
            "no problem of this course has tests to generate; list them under 'generate' in its spec");
    }
    return problems;
}

/// Groups and hints name tests, so they can only be checked once those are there.
void warn_if_unusable(const Catalogue& catalogue, const Problem& problem) {
    try {
        const std::vector<std::string> shown = loading_warnings(problem);
        for (const std::string& warning : loading_warnings(catalogue.load(problem.origin))) {
            if (std::ranges::count(shown, warning) == 0) {
                print_warning(warning);
            }
        }
    } catch (const InputError& error) {
        for (const Diagnostic& fault : error.diagnostics()) {
            print_warning(describe(fault));
        }
    }
}

}  // namespace

ExitStatus generate(const Options& options) {
    const Loader loader;
    const std::vector<Problem> problems = chosen_problems(loader.catalogue, options);
    const Engine engine = open_engine(options, loader.languages);

    ExitStatus status = ExitStatus::fine;
    std::vector<Generated> results;
    for (const Problem& problem : problems) {
        try {
            results.push_back(
                generate_tests(engine, problem, pool_with_progress(ProgressLine(), problem.id, options)));
            for (const fs::path& copy : results.back().files.set_aside) {
                print_warning("a generated file was edited, and has been restored; your version is kept as " +
                              display_path(copy));
            }
            print_result(options.format == Format::text ? render_text(results.back()) : "");
            warn_if_unusable(loader.catalogue, problem);
        } catch (const ProblemError& error) {
            print_error(error.what());
            status = std::max(status, ExitStatus::rejected);
        } catch (const InputError& error) {
            print_errors(error);
            status = ExitStatus::bad_input;
        }
    }
    warn_if_cache_is_unwritable(engine);
    print_result(options.format == Format::json ? render_json(results) : "");
    return status;
}

}  // namespace judge::cli
