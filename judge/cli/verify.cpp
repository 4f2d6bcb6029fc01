#include "judge/authoring/verify.hpp"

#include <cstdio>
#include <variant>

#include "judge/cli/backends.hpp"
#include "judge/cli/commands.hpp"
#include "judge/cli/console.hpp"
#include "judge/report/authoring_json.hpp"
#include "judge/report/github.hpp"
#include "judge/report/junit.hpp"
#include "judge/report/verification_text.hpp"

namespace judge::cli {
namespace {

/// A problem, or the findings on one that cannot be read.
using Loaded = std::variant<Problem, Verification>;

std::vector<Loaded> load_chosen(const Loader& loader, const Options& options) {
    std::vector<Loaded> problems;
    for (const fs::path& name : loader.catalogue.chosen(options.problems)) {
        try {
            Problem problem = loader.catalogue.load(name);
            apply_flags(problem, options);
            problem.verify.language =
                options.language.empty() ? "" : loader.languages.named(options.language).id;
            problems.emplace_back(std::move(problem));
        } catch (const InputError& error) {
            if (error.diagnostics().front().file.empty()) {
                throw;  // The fault is on the command line.
            }
            problems.emplace_back(unreadable_problem(real_path(name).stem(), error));
        }
    }
    return problems;
}

bool is_on_github() {
    return environment_variable("GITHUB_ACTIONS") == "true";
}

void info_github(const std::vector<Verification>& results, Format format) {
    const std::string workspace = environment_variable("GITHUB_WORKSPACE");
    const std::string annotations =
        render_annotations(results, real_path(workspace.empty() ? "." : workspace));
    // The runner reads both streams, and a document must have stdout to itself.
    std::fputs(annotations.c_str(), format == Format::text ? stdout : stderr);
    if (const std::string summary = environment_variable("GITHUB_STEP_SUMMARY"); !summary.empty()) {
        try {
            open_file(summary, O_WRONLY | O_APPEND | O_CREAT).write(render_step_summary(results));
        } catch (const HostError& error) {
            print_warning(std::string("cannot write the step summary: ") + error.what());
        }
    }
}

ExitStatus status_of(const std::vector<Verification>& results) {
    Severity gravest = Severity::warning;
    for (const Verification& result : results) {
        for (const Finding& finding : result.findings) {
            gravest = std::max(gravest, finding.severity);
        }
    }
    switch (gravest) {
        case Severity::warning: return ExitStatus::fine;
        case Severity::invalid: return ExitStatus::rejected;
        case Severity::unreadable: return ExitStatus::bad_input;
        case Severity::judge_failed: break;
    }
    return ExitStatus::judge_failed;
}

}  // namespace

ExitStatus verify(const Options& options) {
    if (!options.mutants && (options.save || !options.budget.is_default())) {
        throw InputError("--save, --budget, --count and --seed are for mutants; add --mutants");
    }
    const Loader loader;
    const std::vector<Loaded> problems = load_chosen(loader, options);
    const Engine engine = open_engine(options, loader.languages);
    if (!options.language.empty()) {
        // Else its solutions would only be listed as not checked.
        engine.builder().toolchain_for(loader.languages.named(options.language));
    }
    const auto mutants = options.mutants
                             ? std::optional<MutantOptions>({.budget = options.budget, .save = options.save})
                             : std::nullopt;

    std::vector<Verification> results;
    for (const Loaded& loaded : problems) {
        const Problem* problem = std::get_if<Problem>(&loaded);
        results.push_back(problem == nullptr
                              ? std::get<Verification>(loaded)
                              : verify_problem(engine, *problem, mutants,
                                               pool_with_progress(ProgressLine(), problem->id, options)));
        if (options.format == Format::text) {
            const std::string text = render_text(results.back(), output_terminal());
            print_result(is_on_github() ? without_commands(text) : text);
        }
    }
    warn_if_cache_is_unwritable(engine);
    switch (options.format) {
        case Format::text: print_result(render_summary(results, output_terminal())); break;
        case Format::json: print_result(render_json(results)); break;
        case Format::junit: print_result(render_junit(results)); break;
    }
    if (is_on_github()) {
        info_github(results, options.format);
    }
    return status_of(results);
}

}  // namespace judge::cli
