#include "judge/cli/commands.hpp"
#include "judge/cli/console.hpp"
#include "judge/grading/checkup.hpp"
#include "judge/report/checkup_text.hpp"
#include "judge/report/json.hpp"
#include "judge/report/progress_line.hpp"

namespace judge::cli {
namespace {

Checkup check_with_progress(const Options& options) {
    const LanguageTable languages(users_language_table());
    const ProgressLine progress;
    progress.show("Trying each isolation level and language");
    return check_up(languages, options.isolation, options.jobs);
}

}  // namespace

ExitStatus doctor(const Options& options) {
    const Checkup checkup = check_with_progress(options);
    print_result(options.format == Format::json ? render_json(checkup)
                                                : render_text(checkup, output_terminal()));
    return checkup.in_use ? ExitStatus::fine : ExitStatus::judge_failed;
}

}  // namespace judge::cli
