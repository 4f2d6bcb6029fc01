#include "judge/cli/backends.hpp"
#include "judge/cli/commands.hpp"
#include "judge/cli/console.hpp"
#include "judge/report/json.hpp"
#include "judge/report/problem_text.hpp"

namespace judge::cli {

ExitStatus list(const Options& options) {
    const Loader loader;
    ExitStatus status = ExitStatus::fine;
    std::vector<Problem> problems;
    for (const fs::path& spec : loader.catalogue.specs()) {
        try {
            problems.push_back(loader.catalogue.load(spec));
            print_loading_warnings(problems.back());
        } catch (const InputError& error) {
            print_errors(error);
            status = ExitStatus::bad_input;
        }
    }
    if (options.format == Format::json) {
        print_result(render_json(problems));
    } else if (loader.catalogue.specs().empty()) {
        print_result(
            "No problems are installed, and there is no 'problems' folder here or in a parent folder.\n");
    } else {
        print_result(render_list(problems, output_terminal()));
    }
    return status;
}

}  // namespace judge::cli
