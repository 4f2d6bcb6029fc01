#include "judge/languages/warm_commands.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "judge/base/files.hpp"
#include "judge/base/pattern.hpp"
#include "judge/languages/table_file.hpp"
#include "judge/languages/warm_java.hpp"

namespace judge {
namespace {

/// A fork differs in its process id, in what is loaded, and in when its garbage is collected.
bool could_notice_a_fork(const ProgramFile& file) {
    static const Pattern telling(
        R"(\b(__del__|weakref|get_objects|get_referrers|freeze|ctypes|cffi|psutil|getrusage|getp?pid|orig_argv)\b|sys\.modules|/proc\b)");
    return !file.name.starts_with(".judge/") && telling.is_in(file.contents);
}

bool could_notice_a_used_jvm(const Program& program, const fs::path& folder) try {
    std::vector<ClassFile> classes;
    for (const fs::path& file : fs::recursive_directory_iterator(folder)) {
        if (file.extension() == ".class") {
            classes.push_back(read_class_file(try_read_file(file).value_or("")));
        }
    }
    return !reason_for_fresh_jvm(program, classes).empty();
} catch (const ValueError&) {
    return true;
}

}  // namespace

bool can_start_warm(const BuildPlan& plan, const fs::path& folder, const sandbox::Command& fresh) {
    if (fresh.processes != sandbox::Processes::one) {
        return false;
    }
    switch (plan.toolchain.language.warm_start) {
        case WarmStart::python:
            return plan.flags.empty() && std::ranges::none_of(plan.program.files, could_notice_a_fork);
        case WarmStart::java:
            // The class path comes before the class, and must have no jars.
            return fresh.arguments.end()[-2] == folder.native() &&
                   !could_notice_a_used_jvm(plan.program, folder);
        case WarmStart::none: break;
    }
    return false;
}

sandbox::Command warm_python(sandbox::Command fresh, const Program& program, const fs::path& folder) {
    fresh.reuse = sandbox::Reuse::forks;
    if (program.main_file.starts_with(".judge/")) {
        fresh.arguments.push_back(folder / program.module_file);
    }
    // Python itself would import a program's `encodings` from there.
    constexpr std::string_view path = "PYTHONPATH=";
    std::string folders;
    std::erase_if(fresh.environment, [&](const std::string& variable) {
        folders = variable.starts_with(path) ? variable.substr(path.size()) : folders;
        return variable.starts_with(path);
    });
    fresh.environment.push_back("JUDGE_WARM=" + folders);
    return fresh;
}

sandbox::Command warm_java(sandbox::Command fresh, const fs::path& launcher, Bytes heap) {
    fresh.reuse = sandbox::Reuse::in_place;
    fresh.view.readable.push_back(launcher);
    std::vector<std::string>& words = fresh.arguments;
    const std::string folder = words.end()[-2];
    words.resize(words.size() - 3);
    // Without the optimising compiler, earlier tests cannot make this one much faster than a fresh start
    // would be.
    words.insert(words.end(),
                 {"-XX:TieredStopAtLevel=1", "-XX:-UseDynamicNumberOfCompilerThreads",
                  "-XX:CICompilerCount=1", fmt::format("-Xmx{}k", heap.count / kilobytes(1).count),
                  "-XX:NewRatio=3", "-cp", launcher, "JudgeWarm", folder});
    return fresh;
}

Program java_launcher(const Language& language) {
    return {.language = language.id, .files = {built_in_file("JudgeWarm.java")}};
}

}  // namespace judge
