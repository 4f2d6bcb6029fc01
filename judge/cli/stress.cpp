#include "judge/authoring/stress.hpp"

#include "judge/authoring/plain_features.hpp"
#include "judge/authoring/save_tests.hpp"
#include "judge/cli/backends.hpp"
#include "judge/cli/commands.hpp"
#include "judge/cli/console.hpp"
#include "judge/grading/prepared_problem.hpp"
#include "judge/report/authoring_json.hpp"
#include "judge/report/junit.hpp"
#include "judge/report/stress_text.hpp"

namespace judge::cli {
namespace {

ExitStatus report(const Stress& result, const Options& options) {
    print_as(options.format, result);
    if (result.judgement.verdict == Verdict::judge_error) {
        if (options.format != Format::text) {
            print_error(result.judgement.message);
        }
        return ExitStatus::judge_failed;
    }
    return result.judgement.verdict == Verdict::accepted && !result.search.found ? ExitStatus::fine
                                                                                 : ExitStatus::rejected;
}

void save(Stress& result, const ProblemPrograms& programs, const Options& options) {
    if (!result.search.found || (!options.save && options.save_in.empty())) {
        return;
    }
    result.was_to_be_saved = true;
    const Problem& problem = programs.problem();
    const std::string folder =
        options.save_in.empty() ? usual_folder_for_new_tests(problem) : options.save_in;
    try {
        result.saved_as = save_tests(programs, {*result.search.found}, folder + "stress", {}).front();
    } catch (const std::exception&) {
        // The input that was found must not be lost with it.
        report(result, options);
        throw;
    }
}

}  // namespace

ExitStatus stress(const Options& options) {
    const Loader loader;
    const Problem problem = loader.load_with_flags(options);
    print_loading_warnings(problem);
    if (problem.samples_only) {
        throw InputError(options.problem,
                         "a pack for students has no reference solution to compare with; try your own inputs "
                         "with 'judge run --input'");
    }
    require_plain_inputs(problem, "'judge stress'");
    const Program program = loader.load_submission(options, problem);

    std::optional<Engine> engine;
    try {
        engine = open_engine(options, loader.languages);
    } catch (const HostError& fault) {
        return report({.judgement = judge_error_for(problem, program,
                                                    loader.languages.named(program.language), fault.what())},
                      options);
    }
    // A problem without a time limit has no generator either, which is the error to give.
    const PreparedProblem prepared = engine->prepare(problem, {}, TimeLimitInference::none);
    Stress result = stress_test(prepared, program, options.budget,
                                pool_with_progress(ProgressLine(), problem.id, options));
    warn_if_cache_is_unwritable(*engine);
    save(result, prepared.programs(), options);
    return report(result, options);
}

}  // namespace judge::cli
