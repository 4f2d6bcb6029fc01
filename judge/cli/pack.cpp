#include "judge/authoring/student_pack.hpp"
#include "judge/base/files.hpp"
#include "judge/base/words.hpp"
#include "judge/cli/back_ends.hpp"
#include "judge/cli/commands.hpp"
#include "judge/cli/console.hpp"
#include "judge/report/authoring_json.hpp"
#include "judge/report/problem_text.hpp"

namespace judge::cli {

ExitStatus pack(const Options& options) {
    const fs::path out = options.out;
    if (lowercase(out.extension().native()) != ".zip" || fs::is_directory(out)) {
        throw InputError(out, "--out must name a file that ends in .zip");
    }
    const Library library;
    const Problem problem = library.catalogue.load(options.problem);
    const auto sandbox = open_sandbox(options, Code::users_own);
    Builder builder(*sandbox, library.languages, open_cache(options));
    Toolbox tools(builder, problem);

    Pack made{.problem = problem.id, .file = out, .entries = files_for_students(tools, options.with_checker)};
    made.entries.push_back({.name = "README.txt", .contents = render_handout(problem, out.filename())});
    write_file_atomically(out, make_zip(made.entries));
    print_result(options.format == Format::json ? render_json(made) : render_text(made));
    if (!problem.comparison.program.empty() && !options.with_checker) {
        print_warning(
            "the checker is left out, so only an output that equals the sample's can be accepted; "
            "--with-checker hands out its source");
    }
    return ExitStatus::fine;
}

}  // namespace judge::cli
