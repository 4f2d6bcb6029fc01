// Seeds: problems/*.yaml docs/*.md tests/compatibility/*/*.yaml tests/compatibility/*/problems/*.yaml
// Seeds: tests/formats/spec_test.cpp tests/course/assignment_test.cpp
// Words: judge/formats/*.cpp judge/course/assignment.cpp judge/course/overrides.cpp
#include <algorithm>
#include <cmath>

#include "judge/course/overrides.hpp"
#include "judge/formats/spec_text.hpp"
#include "judge/formats/yaml.hpp"
#include "judge/languages/table_file.hpp"
#include "judge/model/scoring.hpp"
#include "tests/fuzz/fuzzing.hpp"

namespace judge::fuzz {
namespace {

const KnownLanguages& languages() {
    static const KnownLanguages known = LanguageTable().known();
    return known;
}

/// The current folder from then on, since an assignment's paths may start there.
Catalogue make_course() {
    for (const std::string test : {"sample/1", "secret/small/3", "secret/large/1"}) {
        put("course/testcases/poker/" + test + ".in", "1\n");
        put("course/testcases/poker/" + test + ".ans", "2\n");
    }
    for (const std::string id : {"poker", "mates-en", "p"}) {
        put("course/problems/" + id + ".yaml", "tests: ../testcases/poker");
    }
    for (const char* name : {"solution.cpp", "generator.py", "validator.py"}) {
        put(fs::path("course/reference/poker") / name, "");
    }
    fs::current_path(scratch() / "course");
    return {scratch() / "course", scratch() / "installed", languages()};
}

/// A path in it could have the loader read files that are not ours.
bool leads_out(const yaml::Node& node) {
    const std::string& text = node.scalar;
    return text.starts_with('/') || text.starts_with('\\') || text.find("..") != text.rfind("..") ||
           std::ranges::any_of(node.children, leads_out);
}

void try_spec(std::string_view text) {
    const Problem problem = load_spec(put("course/drafts/poker.yaml", text), languages());
    require(std::isfinite(max_score(problem)), "a spec has a highest score");
    if (problem.comparison.is_built_in() && std::ranges::all_of(problem.tests, &Test::is_plain)) {
        try {
            std::vector<ProgramFile> files;
            const std::string packed = spec_text(problem, {}, files);
            for (const ProgramFile& file : files) {
                put("course/drafts/" + file.name, file.contents);
            }
            const Problem copy = load_spec(put("course/drafts/poker.yaml", packed), languages());
            require(copy.limits.time == problem.limits.time && copy.limits.memory == problem.limits.memory &&
                        copy.comparison.kind == problem.comparison.kind && copy.ignored == problem.ignored,
                    "a pack's spec judges as the author's does");
        } catch (const InputError& error) {
            require(false, std::string("a pack's spec can be read; ") + error.what());
        }
    }
}

void try_assignment(std::string_view text, const Catalogue& catalogue) {
    const Assignment assignment = load_assignment(put("course/week.yaml", text), catalogue);
    require(std::isfinite(assignment.max_score() * 100), "scores can be rounded to hundredths");
}

void try_overrides(std::string_view text, const Catalogue& catalogue) {
    static const Assignment assignment = load_assignment(
        put("course/week.yaml", "problems: [poker, p]\ndeadline: 2026-10-04 23:59 +02:00"), catalogue);
    for (const auto& [id, own] : read_overrides(put("overrides.yaml", text), assignment).of_student) {
        require(own.score.value_or(0) <= assignment.max_score(), "no score is over the maximum");
    }
}

}  // namespace

void try_input(std::string_view input) {
    static const Catalogue catalogue = make_course();
    may_refuse<InputError>([&] {
        const yaml::Document document("input", input);
        if (leads_out(document.root())) {
            return;
        }
        std::vector<Language> table;
        may_refuse<InputError>([&] { try_spec(input); });
        may_refuse<InputError>([&] { try_assignment(input, catalogue); });
        may_refuse<InputError>([&] { try_overrides(input, catalogue); });
        may_refuse<InputError>([&] { apply_table(document, table); });
    });
}

}  // namespace judge::fuzz
