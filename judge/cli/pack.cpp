#include "judge/authoring/packs/pack.hpp"

#include "judge/base/files.hpp"
#include "judge/base/words.hpp"
#include "judge/cli/backends.hpp"
#include "judge/cli/commands.hpp"
#include "judge/cli/console.hpp"
#include "judge/report/authoring_json.hpp"
#include "judge/report/authoring_text.hpp"
#include "judge/report/problem_text.hpp"

namespace judge::cli {

ExitStatus pack(const Options& options) {
    const fs::path out = options.out;
    if (lowercase(out.extension().native()) != ".zip" || fs::is_directory(out)) {
        throw InputError(out, "--out must name a file that ends in .zip");
    }
    if (options.with_checker && options.audience != Audience::students) {
        throw InputError("--with-checker is for students; the other packs always include the checker");
    }
    const Loader loader;
    const Problem loaded = loader.catalogue.load(options.problem);
    const Engine engine = open_engine(options, loader.languages);
    const PreparedProblem prepared = prepare(engine, loaded, options);
    const ProblemPrograms& programs = prepared.programs();
    const Problem& problem = prepared.problem();
    Pack made{.problem = problem.id, .file = out};
    switch (options.audience) {
        case Audience::students:
            pack_for_students(programs, options.with_checker, made);
            made.entries.push_back(
                {.name = "README.txt", .contents = render_handout(problem, out.filename())});
            break;
        case Audience::gradescope: pack_for_gradescope(programs, made); break;
        case Audience::icpc: pack_for_icpc(programs, made); break;
    }
    write_file_atomically(out, make_zip(made.entries));
    print_result(options.format == Format::json ? render_json(made) : render_text(made));
    for (const std::string& warning : made.warnings) {
        print_warning(warning);
    }
    return ExitStatus::fine;
}

}  // namespace judge::cli
