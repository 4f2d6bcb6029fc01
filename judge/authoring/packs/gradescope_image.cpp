#include "judge/authoring/packs/gradescope_image.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "judge/base/dates.hpp"
#include "judge/base/words.hpp"
#include "judge/harness/framework.hpp"
#include "judge/languages/release.hpp"
#include "judge/submission/read_problem_program.hpp"

namespace judge {
namespace {

/// Unless the problem names its languages. The others are large, and seldom wanted.
constexpr std::string_view usual_languages = "c cpp python java javascript rust";

std::vector<const Language*> students_languages(const PreparedProblem& prepared) {
    const std::vector<std::string>& allowed = prepared.problem().allowed_languages;
    std::vector<const Language*> languages;
    for (const Language& language : prepared.languages().all()) {
        if (allowed.empty() ? is_one_of(language.id, usual_languages)
                            : std::ranges::count(allowed, language.id) > 0) {
            languages.push_back(&language);
        }
    }
    return languages;
}

/// Empty if it is not installed.
std::string release_here(const PreparedProblem& prepared, const Language& language) try {
    return release_in(version_of(prepared.programs().builder().toolchain_for(language)));
} catch (const MissingToolchain&) {
    return "";
}

/// Only Java comes in several versions that are each complete. Another Python would lack the image's
/// libraries.
std::string package_of(const Language& language, const PreparedProblem& prepared) {
    const std::string release =
        language.package == "default-jdk-headless" ? release_here(prepared, language) : "";
    return release.empty() ? language.package
                           : fmt::format("openjdk-{}-jdk-headless|{}", release == "1.8" ? "8" : release,
                                         language.package);
}

/// For the frameworks and tools that a course brings.
void add_course_packages(const Problem& problem, std::set<std::string>& packages, Pack& pack) {
    for (const ProgramFile& file : problem.unit_files) {
        packages.insert(framework_of(file).package);
    }
    for (const Test& test : problem.tests) {
        packages.insert(test.stimulus.linter.empty() ? "" : test.stimulus.linter.front());
    }
    packages.insert(problem.checks_memory ? "valgrind" : "");
    for (const auto& [language, rules] : problem.languages) {
        const CourseTools& tools = rules.tools;
        packages.insert({tools.compiler, tools.make_target.empty() ? "" : "make"});
        for (const std::string& library : tools.libraries) {
            if (language.starts_with("py")) {
                packages.insert("python3-" + lowercase(library));
            } else if (!is_one_of(library, "m pthread rt dl")) {
                pack.warnings.push_back(
                    fmt::format("add the package with the library {} to setup.sh", library));
            }
        }
        for (const std::string& jar : tools.class_path) {
            if (jar.starts_with('/')) {
                pack.warnings.push_back(fmt::format("add the package with {} to setup.sh", jar));
            }
        }
        if (!tools.make_target.empty()) {
            pack.warnings.emplace_back(
                "if the Makefile calls another compiler than GCC, add its package to setup.sh");
        }
    }
}

}  // namespace

std::set<std::string> packages_for(const std::vector<PreparedProblem>& problems, Pack& pack) {
    std::set<std::string> packages;
    for (const PreparedProblem& prepared : problems) {
        const Problem& problem = prepared.problem();
        add_course_packages(problem, packages, pack);
        for (const Language* language : students_languages(prepared)) {
            packages.insert(
                language->id == "pypy" && !problem.module.empty() ? "" : package_of(*language, prepared));
        }
        for (const fs::path& program : problem.comparison.programs()) {
            const std::string id = read_problem_program(program, prepared.languages(), problem).language;
            packages.insert(id == scripted_language ? "g++ python3"
                                                    : package_of(prepared.languages().named(id), prepared));
        }
    }
    // A C compiler only recommends the C library's headers.
    if (packages.contains("gcc") || packages.contains("clang")) {
        packages.insert("libc6-dev");
    }
    return packages;
}

std::map<std::string, std::string> releases_for(const std::vector<PreparedProblem>& problems, Pack& pack) {
    const std::map<std::string, std::string> in_ubuntu_22_04 = {
        {"gcc", "11"}, {"g++", "11"}, {"python3", "3.10"}, {"pypy3", "3.8"}, {"node", "12"}, {"go", "1.18"}};
    std::map<std::string, std::string> releases;
    std::vector<std::string> older;
    for (const PreparedProblem& prepared : problems) {
        for (const Language* language : students_languages(prepared)) {
            if (releases.contains(language->id) ||
                !prepared.problem().rules_for(language->id).tools.compiler.empty()) {
                continue;
            }
            const std::string release = release_here(prepared, *language);
            if (release.empty()) {
                continue;
            }
            releases[language->id] = release;
            if (const auto theirs = in_ubuntu_22_04.find(language->tool);
                theirs != in_ubuntu_22_04.end() && naturally_before(theirs->second, release)) {
                older.push_back(
                    fmt::format("{} (here {})", describe_release(*language, theirs->second), release));
            }
        }
    }
    if (!older.empty()) {
        pack.warnings.push_back(fmt::format(
            "Gradescope's default image, Ubuntu 22.04, has {}; a program that does not compile or crashes "
            "with an older version is marked for your review, so choose a newer base image if there is one",
            join(older, ", ")));
    }
    return releases;
}

void warn_of_limits(const std::vector<PreparedProblem>& problems, Duration budget, Pack& pack) {
    using namespace std::chrono;
    constexpr Bytes usual_memory = megabytes(768);
    constexpr Bytes our_own_memory = megabytes(64);
    const auto in_words = [](Duration time) { return format_span(ceil<seconds>(time)); };
    Duration longest{};
    Bytes most_memory;
    for (const PreparedProblem& prepared : problems) {
        Duration per_test{};
        for (const Language* language : students_languages(prepared)) {
            const RunLimits limits = limits_for(prepared.problem(), *language);
            per_test = std::max(per_test, std::min(2 * limits.time, limits.wall));  // On half a processor.
            most_memory = std::max(most_memory, limits.memory + limits.allowance + our_own_memory);
        }
        longest += per_test * std::ssize(prepared.problem().tests);
    }
    if (longest > budget) {
        pack.warnings.push_back(
            fmt::format("on Gradescope's half processor a slow program can need {}, but the autograder stops "
                        "after {} and marks it for your review; lower the time limit, or raise Gradescope's "
                        "timeout and add --budget",
                        in_words(longest), in_words(budget)));
    }
    if (budget > usual_gradescope_budget) {
        pack.warnings.push_back(fmt::format(
            "set Gradescope's timeout to at least {}; it is 10 minutes by default, and 40 at most",
            in_words(budget + minutes(1))));
    }
    if (most_memory > usual_memory) {
        pack.warnings.push_back(
            fmt::format("the memory limit needs a container of {}, but Gradescope's default has {}; choose a "
                        "larger one in the autograder's settings, or lower the limit",
                        format_bytes(most_memory), format_bytes(usual_memory)));
    }
}

}  // namespace judge
