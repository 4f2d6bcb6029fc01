#include "judge/languages/course_tools.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "judge/base/words.hpp"
#include "judge/languages/table_file.hpp"

namespace judge {
namespace {

void use_libraries(const CourseTools& tools, Language& language) {
    std::ranges::copy(tools.link_words, std::back_inserter(language.compile));
    for (const std::string& library : tools.libraries) {
        if (language.naming == Naming::python) {
            language.self_test.insert(0, "import " + library + "\n");
        } else {
            language.compile.push_back("-l" + library);
        }
    }
}

void use_seed(std::size_t seed, Language& language) {
    if (language.naming == Naming::c) {
        language.files.push_back(built_in_file("seed.c"));
        language.compile.insert(language.compile.end(),
                                {fmt::format("-DJUDGE_SEED={}", seed), "-Wl,--wrap=srand", ".judge/seed.c"});
    } else if (language.is_source("any.js")) {
        // To V8, a seed of 0 means none.
        language.run.insert(language.run.begin() + 1, fmt::format("--random-seed={}", seed + 1));
    } else {
        language.environment.push_back(fmt::format("JUDGE_SEED={}", seed));
    }
}

void use_makefile(const std::string& target, Language& language) {
    find_tool("make");
    language.compile = {"/bin/sh", "-c", R"(make --always-make --silent "$0" && cp "$0" judged-program)",
                        target};
    language.link_flags = language.crash_flags = {};
    language.other_standards = {};
    language.precompiled = {};
}

/// The jars come first, so that no class of a student's stands in for one of theirs.
void use_class_path(const std::vector<std::string>& jars, Toolchain& toolchain) {
    Language& language = toolchain.language;
    std::vector<std::string> when_running;
    for (const fs::path jar : jars) {
        when_running.push_back("{folder}" / jar);
        if (jar.is_absolute() && (jar.extension() != ".jar" || !fs::is_regular_file(jar))) {
            throw MissingToolchain(
                fmt::format("this problem needs {}, which is not on this machine; install the package that "
                            "has it (on Debian or "
                            "Ubuntu, 'apt-file search {}' names it)",
                            jar.native(), jar.filename().native()));
        }
        if (jar.is_absolute()) {
            toolchain.readable.insert(toolchain.readable.end(), {jar, real_path(jar)});
            toolchain.identity += fmt::format(" {}", fs::file_size(jar));
        }
    }
    language.compile.insert(language.compile.begin() + 1, {"-cp", join(jars, ":")});
    if (const auto option = std::ranges::find(language.run, "-cp"); option + 1 < language.run.end()) {
        option[1].insert(0, join(when_running, ":") + ":");
    }
}

Toolchain in_environment(const Language& language, const fs::path& folder) {
    std::error_code error;
    if ((!fs::exists(folder / "pyvenv.cfg", error) && !fs::exists(folder / "conda-meta", error)) ||
        !fs::exists(folder / "bin/python", error)) {
        throw MissingToolchain(fmt::format(
            "this problem needs the Python environment {0}, which is missing or broken; make it with "
            "'python3 -m venv "
            "{0}' (on Debian or Ubuntu, from the package python3-venv), and install its libraries there",
            display_path(folder)));
    }
    Toolchain toolchain = toolchain_at(language, folder / "bin/python");
    toolchain.readable.push_back(folder);
    for (const fs::directory_entry& version : fs::directory_iterator(folder / "lib", error)) {
        toolchain.identity += fmt::format(
            " {} {}", version.path().native(),
            fs::last_write_time(version.path() / "site-packages", error).time_since_epoch().count());
    }
    return toolchain;
}

}  // namespace

Toolchain find_toolchain(Language language, const CourseTools& tools) {
    use_libraries(tools, language);
    if (tools.seed) {
        use_seed(*tools.seed, language);
    }
    if (!tools.make_target.empty()) {
        use_makefile(tools.make_target, language);
    }
    if (!tools.environment.empty()) {
        return in_environment(language, tools.environment);
    }
    Toolchain toolchain =
        tools.compiler.empty() ? find_toolchain(language) : toolchain_at(language, find_tool(tools.compiler));
    if (!tools.class_path.empty()) {
        use_class_path(tools.class_path, toolchain);
    }
    return toolchain;
}

MissingToolchain missing_library(const std::string& library, const Language& language,
                                 const CourseTools& tools) {
    const std::string package =
        language.naming == Naming::python ? "python3-" + library : "lib" + library + "-dev";
    const std::string fix =
        tools.environment.empty()
            ? fmt::format("install it (on Debian or Ubuntu, the package is usually {})", package)
            : fmt::format("run '{}/bin/pip install {}'", display_path(tools.environment), library);
    return MissingToolchain(
        fmt::format("this problem needs the {} library {}, which is not installed here; {}", language.name,
                    library, fix));
}

}  // namespace judge
