#include "judge/cli/backends.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

#include "judge/cli/console.hpp"
#include "judge/grading/cache_eviction.hpp"
#include "judge/submission/read_submission.hpp"

namespace judge::cli {
namespace {

std::unique_ptr<sandbox::Sandbox> open_exactly(sandbox::Isolation level) try {
    return std::make_unique<sandbox::Sandbox>(level);
} catch (const HostError& error) {
    throw HostError(
        fmt::format("isolation level '{}' does not work here ({}); 'judge doctor' says how to enable it",
                    name_of(level), error.what()));
}

}  // namespace

void apply_flags(Problem& problem, const Options& options) {
    if (options.time) {
        problem.limits.time = *options.time;
        problem.limits.wall.reset();
        problem.time_source = problem.time_source.empty() && !problem.lacks_time_limit ? "" : "--time";
        problem.lacks_time_limit = false;
    }
    problem.starts_fresh = options.no_warm_start;
    problem.encoding = options.encoding.empty() ? problem.encoding : options.encoding;
    problem.limits.memory = options.memory.value_or(problem.limits.memory);
    for (auto& [language, rules] : problem.languages) {
        rules.time = options.time ? options.time : rules.time;
        rules.memory = options.memory ? options.memory : rules.memory;
    }
}

void print_loading_warnings(const Problem& problem) {
    std::ranges::for_each(loading_warnings(problem), print_warning);
}

PreparedProblem prepare(const Engine& engine, const Problem& problem, const Options& options) {
    print_loading_warnings(problem);
    PreparedProblem prepared =
        engine.prepare(problem, pool_with_progress(ProgressLine(), problem.id, options));
    for (const Diagnostic& warning :
         prepared.problem().warnings | std::views::drop(problem.warnings.size())) {
        print_warning(problem.in_users_paths(describe(warning)));
    }
    return prepared;
}

Problem Loader::load_with_flags(const Options& options) const {
    Problem problem = catalogue.load(options.problem);
    apply_flags(problem, options);
    return problem;
}

Program Loader::load_submission(const Options& options, const Problem& problem) const {
    return read_submission(options.submission, languages, submission_rules(problem, options.language));
}

std::unique_ptr<sandbox::Sandbox> open_sandbox(const Options& options, CodeOwner owner) {
    auto sandbox = options.isolation ? open_exactly(*options.isolation) : sandbox::open_strongest();
    if (sandbox->level() != sandbox::Isolation::limits) {
        return sandbox;
    }
    if (owner == CodeOwner::others && !options.isolation) {
        throw HostError(
            "this machine cannot isolate programs, so they could read the answers and change your files; see "
            "'judge doctor', or accept the risk with --isolation limits");
    }
    print_warning(
        "isolation is only 'limits', so programs can read and change your files; see 'judge doctor'");
    return sandbox;
}

std::unique_ptr<cluster::Broker> open_queue(const Options& options) {
    const cluster::Access& access = options.queue;
    if (!access.needs_tls() && !access.address.is_loopback()) {
        print_warning(
            fmt::format("{} is not encrypted, so tests, students' code and passwords can be read on the "
                        "network; use tls://",
                        access.address.url()));
    }
    return cluster::connect(access);
}

Engine open_engine(const Options& options, const LanguageTable& languages, CodeOwner owner) {
    return open_engine(options, languages, open_sandbox(options, owner));
}

Engine open_engine(const Options& options, const LanguageTable& languages,
                   std::unique_ptr<sandbox::Sandbox> sandbox) {
    cache_size_limit();  // A mistake in it is told now, and not in the middle of a compilation.
    return {std::move(sandbox), languages, ProgramCache(options.no_cache ? fs::path() : cache_folder())};
}

void warn_if_cache_is_unwritable(const Engine& engine) {
    if (engine.builder().cache_is_unwritable()) {
        print_warning(
            fmt::format("cannot write to {}, so programs are compiled every time; set XDG_CACHE_HOME, or "
                        "add --no-cache",
                        cache_folder().native()));
    }
}

}  // namespace judge::cli
