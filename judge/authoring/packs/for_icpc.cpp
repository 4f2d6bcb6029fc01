#include <fmt/format.h>

#include <algorithm>

#include "judge/authoring/packs/icpc_programs.hpp"
#include "judge/authoring/packs/parts.hpp"
#include "judge/authoring/packs/statements.hpp"
#include "judge/authoring/plain_features.hpp"
#include "judge/base/words.hpp"
#include "judge/formats/spec.hpp"
#include "judge/formats/test_folder.hpp"
#include "judge/submission/read_problem_program.hpp"

namespace judge {
namespace {

std::string legal_name(std::string name) {
    std::ranges::replace_if(
        name, [](char c) { return !is_letter(c) && !is_digit(c) && c != '.' && c != '-' && c != '+'; }, '_');
    return name.starts_with('-') ? "_" + name : name;
}

/// A number in front keeps our order, where the format goes by bytes.
void add_numbered_tests(const ProblemPrograms& programs, Pack& pack) {
    const std::vector<Test>& tests = programs.problem().tests;
    for (std::size_t index = 0; index < tests.size(); ++index) {
        const Test& test = tests[index];
        const TestData data = programs.open_test(test, 0);
        if (std::ranges::any_of(data.expected, [](const ExpectedResult& more) {
                return more.text != "0" || !more.file.empty();
            })) {
            refuse_keys({"exit", "writes"}, programs.problem(), "an ICPC package",
                        "the reference fails or writes a file on " + test.name);
        }
        const std::string own = is_sample(test.name) || test.name.starts_with("secret/")
                                    ? test.name.substr(test.name.find('/') + 1)
                                    : test.name;
        const std::string stem =
            fmt::format("data/{}/{:0{}}-{}", is_sample(test.name) ? "sample" : "secret", index + 1,
                        std::to_string(tests.size()).size(), replace_all(legal_name(own), "+", "_"));
        pack.entries.push_back({.name = stem + ".in", .contents = data.input.read_all()});
        pack.entries.push_back({.name = stem + ".ans", .contents = data.answer.read_all()});
        if (!test.hint.empty()) {
            pack.entries.push_back({.name = stem + ".hint", .contents = test.hint + "\n"});
        }
    }
}

std::vector<fs::path> programs_in(const fs::path& folder) {
    return folder.is_absolute() && fs::is_directory(folder) ? visible_entries(folder)
                                                            : std::vector<fs::path>();
}

void add_submissions(const ProblemPrograms& programs, Pack& pack) {
    const Problem& problem = programs.problem();
    std::set<fs::path> taken;
    const auto add = [&](const fs::path& program, const std::string& category) {
        if (!fs::is_directory(program) && programs.languages().of_file(program) == nullptr) {
            return;
        }
        fs::path name = fs::path("submissions") / category / legal_name(program.filename());
        const std::vector<CollectedFile> files = files_of_program(program);
        const bool is_alone = !fs::is_directory(program) && files.size() == 1 && !taken.contains(name);
        while (!taken.insert(name).second) {
            name += "_";
        }
        for (const CollectedFile& file : files) {
            pack.entries.push_back({.name = is_alone ? name : name / file.name, .contents = file.contents});
        }
    };
    if (!problem.reference.empty()) {
        add(problem.reference, "accepted");
    }
    for (const std::string folder :
         {"accepted", "wrong_answer", "time_limit_exceeded", "run_time_error", "memory_limit_exceeded"}) {
        const fs::path path = problem.programs_folder / folder;
        for (const fs::path& program : programs_in(path)) {
            if (program != problem.reference) {
                add(program, folder == "memory_limit_exceeded" ? "run_time_error" : folder);
            }
        }
    }
}

void warn_of_name(Pack& pack) {
    const std::string stem = pack.file.stem();
    std::string allowed = lowercase(stem);
    std::erase_if(allowed, [](char c) { return !is_letter(c) && !is_digit(c); });
    if (allowed != stem) {
        pack.warnings.push_back(
            fmt::format("Kattis names a problem after its zip, and takes only a-z and 0-9; for Kattis, "
                        "rename it to {}.zip",
                        allowed.empty() ? "problem" : allowed));
    }
}

void warn_of_losses(const Problem& problem, Pack& pack) {
    MinorFaults lost = problem.ignored;
    lost.erase(MinorFault::letter_case);
    const std::array<std::pair<bool, const char*>, 5> losses = {
        {{problem.groups.size() > 2 ||
              std::ranges::any_of(problem.tests, [](const Test& test) { return test.points.has_value(); }) ||
              !problem.comparison.is_built_in(),
          "the package is pass-fail, so groups and partial scores are not exported"},
         {!lost.empty(), "the format cannot ignore prompts or an exit status, so these fail a test there"},
         {!problem.languages.empty() || !problem.allowed_languages.empty(),
          "the spec's language settings are not exported; set them on the server"},
         {problem.comparison.most_passes > 1,
          "multi-pass is exported in DOMjudge's format, which Kattis does not read"},
         {problem.reference.empty() || problem.statement.empty(),
          "Kattis requires an accepted solution and a statement; add them"}}};
    for (const auto& [applies, words] : losses) {
        if (applies) {
            pack.warnings.emplace_back(words);
        }
    }
}

}  // namespace

void pack_for_icpc(const ProblemPrograms& programs, Pack& pack) {
    const Problem& problem = programs.problem();
    warn_of_name(pack);
    if (problem.is_packed_by_copying) {
        add_package(problem, "", "", pack);
        return;
    }
    if (problem.samples_only || problem.comparison.kind == Comparison::Kind::withheld) {
        throw InputError(problem.origin,
                         "this is a pack for students, which has no secret tests; use the full problem");
    }
    std::vector<std::string> keys = keys_beyond_plain_tests(problem);
    std::ranges::move(keys_beyond_plain_programs(problem), std::back_inserter(keys));
    refuse_keys(keys, problem, "an ICPC package", "take that out of the problem, or pack it for Gradescope");
    const std::string seconds = format_number(to_seconds(problem.limits.time), 6);
    pack.entries.push_back({.name = ".timelimit", .contents = seconds + "\n"});
    pack.entries.push_back(
        {.name = "domjudge-problem.ini", .contents = fmt::format("timelimit = {}\n", seconds)});
    const std::string statement = read_statement(problem);
    pack.entries.push_back(
        {.name = "problem_statement/problem.en.tex", .contents = as_latex(problem.name, statement)});
    pack.entries.push_back({.name = "problem.html", .contents = as_html(problem.name, statement)});
    const package::Validation validation = add_output_validator(programs, pack);
    pack.entries.push_back({.name = "problem.yaml", .contents = package::metadata_text(problem, validation)});
    add_input_validator(programs, pack);
    add_numbered_tests(programs, pack);
    add_submissions(programs, pack);
    warn_of_losses(problem, pack);
}

}  // namespace judge
