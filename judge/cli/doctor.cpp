#include "judge/cli/commands.hpp"
#include "judge/cli/console.hpp"
#include "judge/grading/host_check.hpp"
#include "judge/report/host_check_text.hpp"
#include "judge/report/json.hpp"
#include "judge/report/progress_line.hpp"

namespace judge::cli {
namespace {

HostCheck check_with_progress(const Options& options) {
    const LanguageTable languages(users_language_table());
    const ProgressLine progress;
    progress.show("Trying each isolation level and language");
    return check_host(languages, options.isolation, options.jobs);
}

}  // namespace

ExitStatus doctor(const Options& options) {
    const HostCheck host_check = check_with_progress(options);
    print_result(options.format == Format::json ? render_json(host_check)
                                                : render_text(host_check, output_terminal()));
    return host_check.in_use ? ExitStatus::fine : ExitStatus::judge_failed;
}

}  // namespace judge::cli
