#include <algorithm>
#include <set>

#include "judge/base/words.hpp"
#include "judge/harness/framework.hpp"
#include "judge/submission/java_source.hpp"

namespace judge {
namespace {

std::vector<std::string> installed_jars(std::string_view names) {
    std::vector<std::string> jars = split_words(names);
    for (std::string& jar : jars) {
        jar.insert(0, "/usr/share/java/").append(".jar");
    }
    return jars;
}

/// An IDE puts a project in a package of its own, where tests that do not know it would find nothing.
void move_to_package(Program& program, const std::string& package, const ProgramFile& tests) {
    std::set<std::string> packages;
    for (const ProgramFile& file : program.files) {
        if (!file.is_from_problem) {
            packages.insert(find_java_names(file.contents).package);
        }
    }
    const std::string own = packages.size() == 1 ? *packages.begin() : package;
    if (own == package || (!own.empty() && contains(tests.contents, "import " + own + "."))) {
        return;
    }
    for (ProgramFile& file : program.files) {
        if (!file.is_from_problem) {
            file.contents = package_line(package) + replace_all(file.contents, "package " + own + ";", "");
        }
    }
}

std::string in_package_of(const ProgramFile& tests, const std::string& type) {
    const std::string package = find_java_names(tests.contents).package;
    return package.empty() ? type : package + "." + type;
}

}  // namespace

Framework java_framework(const ProgramFile& tests) {
    const bool is_jupiter = contains(tests.contents, "org.junit.jupiter");
    const std::string runner = is_jupiter ? "JudgeJUnit5" : "JudgeJUnit4";
    const std::vector<std::string> jars = installed_jars(
        is_jupiter
            ? "junit-jupiter-api junit-jupiter-engine junit-jupiter-params junit-platform-commons "
              "junit-platform-engine junit-platform-launcher opentest4j apiguardian-api univocity-parsers"
            : "junit4 hamcrest");
    const auto add_to = [=](Harness& harness, const ProgramFile& file) {
        const std::string package = find_java_names(file.contents).package;
        move_to_package(harness.program, package, file);
        harness.add_built_in("JudgeRecords.java", package_line(package));
        harness.add_built_in(runner + ".java", package_line(package));
        harness.add_file(file.name, file.contents);
        harness.program.main_class = in_package_of(file, runner);
        std::ranges::copy(jars, std::back_inserter(harness.rules.tools.class_path));
    };
    const auto arguments = [](const Program&, const ProgramFile& file, std::vector<std::string> names) {
        const JavaNames own = find_java_names(file.contents);
        const std::string stem = fs::path(file.name).stem();
        const bool has_stem = own.types.empty() || std::ranges::count(own.types, stem) > 0;
        names.insert(names.begin(), in_package_of(file, has_stem ? stem : own.types.front()));
        return names;
    };
    return {.name = is_jupiter ? "JUnit 5" : "JUnit 4",
            .package = is_jupiter ? "junit5" : "junit4",
            .needs = jars,
            .start_up = std::chrono::seconds(3),
            .add_to = add_to,
            .arguments = arguments};
}

}  // namespace judge
