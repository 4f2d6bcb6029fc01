#include "judge/cli/backends.hpp"
#include "judge/cli/commands.hpp"
#include "judge/cli/console.hpp"
#include "judge/report/json.hpp"
#include "judge/report/problem_text.hpp"

namespace judge::cli {

ExitStatus show(const Options& options) {
    const Problem problem = Loader().catalogue.load(options.problem);
    print_loading_warnings(problem);
    const std::string statement = read_statement(problem);
    print_result(options.format == Format::json ? render_json(problem, statement)
                                                : render_problem(problem, statement, output_terminal()));
    return ExitStatus::fine;
}

}  // namespace judge::cli
