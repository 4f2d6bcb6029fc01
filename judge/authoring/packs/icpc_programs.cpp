#include "judge/authoring/packs/icpc_programs.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "judge/authoring/packs/parts.hpp"
#include "judge/authoring/templates.hpp"
#include "judge/base/words.hpp"
#include "judge/checkers/feedback_folder.hpp"
#include "judge/grading/test_files.hpp"
#include "judge/submission/read_problem_program.hpp"

namespace judge {
namespace {

/// A `build` and a `run` script around programs that answer in another way.
class Wrapper {
public:
    Wrapper(const ProblemPrograms& programs, fs::path place, Pack& pack)
        : programs_(programs), place_(std::move(place)), pack_(pack) {}

    /// Returns the shell's words that start it.
    std::string add(const fs::path& source, const std::string& role) {
        const Program program = read_problem_program(source, programs_.languages(), programs_.problem());
        for (const ProgramFile& file : program.files) {
            add_file(fs::path(role) / file.name, file.contents);
        }
        if (program.language == scripted_language) {
            build_ += fmt::format(
                "(cd {} && if [ -f build ]; then chmod +x build && ./build; fi && chmod +x run)\n", role);
            return fmt::format("\"$here/{}/run\"", role);
        }
        const Language& language = programs_.languages().named(program.language);
        std::string sources;
        for (const ProgramFile& file : program.files) {
            sources += language.is_source(file.name) && !file.is_not_compiled
                           ? " " + in_shell_quotes(role + "/" + file.name)
                           : "";
        }
        if (program.language == "python") {
            return "python3 \"$here\"/" + in_shell_quotes(role + "/" + program.main_file);
        }
        if (language.naming != Naming::c) {
            throw InputError(source, fmt::format("only C, C++ and Python can be wrapped for an ICPC package; "
                                                 "make this program exit with {} to accept and {} to reject, "
                                                 "and keep its files in one folder",
                                                 exit_accepted, exit_rejected));
        }
        build_ += fmt::format("{} -O2 -o {}/program{} -lm\n",
                              program.language == "c" ? "cc -std=gnu17" : "c++ -std=gnu++20", role, sources);
        return fmt::format("\"$here/{}/program\"", role);
    }

    void finish(const std::string& run) {
        pack_.entries.push_back({.name = place_ / "build",
                                 .contents = "#!/bin/sh\nset -e\ncd \"$(dirname \"$0\")\"\n" + build_,
                                 .is_program = true});
        pack_.entries.push_back({.name = place_ / "run",
                                 .contents = "#!/bin/sh\nhere=$(dirname \"$0\")\n" + run,
                                 .is_program = true});
    }

private:
    /// DOMjudge keeps no folders in a validator, so `build` makes them again.
    void add_file(const fs::path& name, const std::string& contents) {
        std::string flat = fmt::format("{}-{}", ++files_, name.filename().native());
        std::ranges::replace_if(
            flat, [](char c) { return !is_letter(c) && !is_digit(c) && c != '.' && c != '-'; }, '_');
        pack_.entries.push_back({.name = place_ / flat, .contents = contents});
        build_ += fmt::format("mkdir -p {} && cp {} {}\n", in_shell_quotes(name.parent_path()), flat,
                              in_shell_quotes(name));
    }

    static std::string in_shell_quotes(const std::string& word) {
        return "'" + replace_all(word, "'", "'\\''") + "'";
    }

    const ProblemPrograms& programs_;
    fs::path place_;
    Pack& pack_;
    std::string build_;
    std::size_t files_ = 0;
};

void wrap_testlib(const ProblemPrograms& programs, Pack& pack) {
    const Comparison& comparison = programs.problem().comparison;
    if (comparison.points_are_absolute) {
        throw InputError(comparison.program,
                         "a pass-fail package cannot tell how many points are the full score; give "
                         "fractions, and remove 'points: absolute'");
    }
    Wrapper wrapper(programs, "output_validators/checker", pack);
    const auto step = [&](const fs::path& source, const std::string& role) {
        return source.empty()
                   ? ""
                   : wrapper.add(source, role) +
                         R"( "$input" "$feedback/output" "$answer" "$@" 2>"$feedback/judgemessage.txt"
status=$?
if grep -Eq '^(points |partially correct )' "$feedback/judgemessage.txt"; then
    grep -Eq '^(points 1([.]0*)?( |$)|partially correct [(]100[)])' "$feedback/judgemessage.txt" || exit 43
else
    case $status in 0) ;; 1 | 2 | 4 | 8) exit 43 ;; *) exit 1 ;; esac
fi
)";
    };
    const std::string first = comparison.interactor.empty() ? "cat >\"$feedback/output\"\n"
                                                            : step(comparison.interactor, "interactor");
    wrapper.finish("input=$1 answer=$2 feedback=$3\nshift 3\n" + first + step(comparison.program, "checker") +
                   "exit 42\n");
}

bool has_folders(const fs::path& program) {
    return std::ranges::any_of(files_of_program(program),
                               [](const CollectedFile& file) { return file.name.has_parent_path(); });
}

package::Validation add_built_in(const Problem& problem, Pack& pack) {
    const Comparison& comparison = problem.comparison;
    const bool any_case = problem.ignored.contains(MinorFault::letter_case);
    const std::string letters = any_case ? "" : "case_sensitive";
    std::vector<std::string> flags = comparison.arguments;
    switch (comparison.kind) {
        case Comparison::Kind::exact: return {"default", {letters, "space_change_sensitive"}};
        case Comparison::Kind::tokens: return {"default", {letters}};
        case Comparison::Kind::floats:
            if (comparison.exact_integers == true) {
                pack.warnings.emplace_back(
                    "the ICPC format has no 'integers: exact', so integers get the tolerance too");
            }
            return {"default", {letters, fmt::format("float_tolerance {}", comparison.tolerance)}};
        case Comparison::Kind::icpc:
            std::erase(flags, any_case ? "case_sensitive" : "");
            return {"default", flags};
        default:
            // The default validator cannot tell a line break from a space.
            pack.entries.push_back({.name = "output_validators/lines/compare_lines.py",
                                    .contents = find_template("icpc/compare_lines.py").value_or("")});
            return {"custom",
                    {comparison.kind == Comparison::Kind::unordered ? "any_order" : "",
                     any_case ? "any_case" : ""}};
    }
}

}  // namespace

void add_input_validator(const ProblemPrograms& programs, Pack& pack) {
    const Problem& problem = programs.problem();
    if (problem.validators.empty()) {
        pack.warnings.emplace_back("there is no input validator, which Kattis requires; add one");
        return;
    }
    const fs::path& source = problem.validators.front();
    const ProblemProgram& validator = programs.built(source);
    if (validator.run(validator.command({}), read_test_files(problem.tests.front(), problem).input).status ==
        exit_accepted) {
        add_program(source, "input_validators/validator", problem, pack);
        return;
    }
    Wrapper wrapper(programs, "input_validators/validator", pack);
    wrapper.finish(wrapper.add(source, "validator") + " \"$@\" && exit 42\nexit 43\n");
}

package::Validation add_output_validator(const ProblemPrograms& programs, Pack& pack) {
    const Problem& problem = programs.problem();
    const Comparison& comparison = problem.comparison;
    if (comparison.is_built_in()) {
        return add_built_in(problem, pack);
    }
    if (comparison.convention == Convention::testlib) {
        wrap_testlib(programs, pack);
    } else if (has_folders(comparison.programs().front())) {
        Wrapper wrapper(programs, "output_validators/checker", pack);
        wrapper.finish("exec " + wrapper.add(comparison.programs().front(), "checker") + " \"$@\"\n");
    } else {
        add_program(comparison.programs().front(), "output_validators/checker", problem, pack);
    }
    return {fmt::format("custom{}{}", comparison.interactor.empty() ? "" : " interactive",
                        comparison.most_passes > 1 ? " multi-pass" : ""),
            comparison.arguments};
}

}  // namespace judge
