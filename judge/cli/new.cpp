#include "judge/authoring/new_problem.hpp"
#include "judge/cli/backends.hpp"
#include "judge/cli/commands.hpp"
#include "judge/cli/console.hpp"
#include "judge/report/authoring_json.hpp"
#include "judge/report/authoring_text.hpp"

namespace judge::cli {

ExitStatus start(const Options& options) {
    if (options.ci.has_value() == options.judge_url.empty()) {
        throw InputError(
            "--ci and --judge-url must be used together; the URL is where the workflow gets judge, as a "
            "static tarball or a .git repository");
    }
    const Loader loader;
    const NewProblemRequest request{.id = options.problem,
                                    .course = loader.catalogue.course_folder(),
                                    .language = options.language.empty() ? "python" : options.language,
                                    .kind = options.kind,
                                    .ci = options.ci,
                                    .judge_url = options.judge_url};
    const Engine engine = open_engine(options, loader.languages);
    const NewProblem problem =
        start_problem(engine, request, pool_with_progress(ProgressLine(), request.id, options));

    print_result(options.format == Format::json ? render_json(problem) : render_text(problem));
    for (const fs::path& file : problem.left_alone) {
        print_warning(display_path(file) +
                      " already exists and was not changed; make sure that it runs 'judge verify'");
    }
    return ExitStatus::fine;
}

}  // namespace judge::cli
