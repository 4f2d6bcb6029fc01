#include <fmt/format.h>

#include "judge/cli/back_ends.hpp"
#include "judge/cli/commands.hpp"
#include "judge/cli/console.hpp"
#include "judge/grading/judging.hpp"
#include "judge/languages/hand_in.hpp"
#include "judge/report/json.hpp"
#include "judge/report/judgement_text.hpp"
#include "judge/report/junit.hpp"
#include "judge/report/progress_line.hpp"

namespace judge::cli {
namespace {

Judgement judge_with_progress(Builder& builder, const Problem& problem, const Program& program,
                              const Options& options) {
    const ProgressLine progress;
    progress.show("Compiling " + program.origin.filename().native());
    const auto show = [&](std::size_t settled, std::size_t failed) {
        progress.show_count("Testing", settled, problem.tests.size(),
                            failed == 0 ? "" : fmt::format("({} failed)", failed));
    };
    Toolbox tools(builder, problem);
    return judge_submission(
        tools, problem, program,
        {.jobs = options.jobs, .shortcuts = {.after_timeouts = !options.no_skip}, .on_progress = show});
}

Judgement judge_here(const Library& library, const Problem& problem, const Program& program,
                     const Options& options) try {
    const auto sandbox = open_sandbox(options, Code::users_own);
    Builder builder(*sandbox, library.languages, open_cache(options));
    Judgement judgement = judge_with_progress(builder, problem, program, options);
    warn_if_cache_is_unwritable(builder);
    return judgement;
} catch (const std::runtime_error& fault) {
    return unjudged(problem, program, library.languages.named(program.language), fault.what());
}

}  // namespace

ExitStatus run(const Options& options) {
    const Library library;
    const Problem problem = library.load_with_limits(options);
    const Program program =
        read_hand_in(options.submission, library.languages, options.language, problem.limits.source);

    const Judgement judgement = judge_here(library, problem, program, options);
    print_as(options.format, judgement);
    if (judgement.verdict == Verdict::judge_error) {
        if (options.format != Format::text) {
            print_error(judgement.message);
        }
        return ExitStatus::judge_failed;
    }
    return judgement.verdict == Verdict::accepted ? ExitStatus::fine : ExitStatus::rejected;
}

}  // namespace judge::cli
