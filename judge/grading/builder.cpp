#include "judge/grading/builder.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "judge/base/serial.hpp"
#include "judge/base/sha256.hpp"
#include "judge/base/version.hpp"
#include "judge/base/words.hpp"
#include "judge/grading/exit_causes.hpp"
#include "judge/languages/compile_errors.hpp"
#include "judge/languages/course_tools.hpp"
#include "judge/sandbox/view.hpp"
#include "judge/submission/read_submission.hpp"
#include "judge/submission/working_copy.hpp"

namespace judge {
namespace {

std::vector<ProgramFile> files_of(const Executable& executable) {
    std::vector<ProgramFile> files = executable.program.files;
    // A compiler may need them too: Cargo.toml, a Java resource, or a table that is included.
    std::ranges::copy_if(executable.program.data_files, std::back_inserter(files),
                         [](const ProgramFile& file) { return !file.name.starts_with("judged-program"); });
    std::ranges::copy(executable.toolchain.language.files, std::back_inserter(files));
    return files;
}

/// What the compiler could see is part of it: a source can include a file that another sandbox would hide.
std::string cache_key(const Executable& executable, sandbox::Command command, sandbox::Isolation level) {
    command.view = sandbox::complete(command.view);
    return sha256_hex(fmt::format("{}\n{}\n{}\n{}{}", version, name_of(level), executable.toolchain.identity,
                                  serialise(command), names_and_contents(files_of(executable))));
}

bool failed_to_link(const sandbox::Run& run) {
    const auto says = [&](const char* words) { return run.errors.find(words) != std::string::npos; };
    return !run.succeeded() && (says("ld returned") || says("linker command failed"));
}

/// When we stop a compiler, all of it goes. Here the driver lived to tell.
bool lost_a_process(const sandbox::Run& run) {
    return run.ending == sandbox::Ending::exited && !run.succeeded() &&
           std::ranges::any_of(split(run.errors, '\n'), [](const std::string& line) {
               const std::string said = line.substr(std::min(line.find(':'), line.size()));
               return said.starts_with(": fatal error: Killed signal") ||
                      said.starts_with(": fatal error: Terminated signal") ||
                      said.starts_with(": fatal error: ld terminated with signal 9");
           });
}

/// A compiler that the problem's own Makefile calls is the machine's to have.
void require_tools_of_makefile(const Program& program, const std::string& errors) {
    for (const std::string& line : split(errors, '\n')) {
        const std::vector<std::string> parts = split(line, ':');
        const std::string tool(parts.size() > 2 ? trim(parts[parts.size() - 2]) : "");
        const auto calls_it = [&](const ProgramFile& file) {
            return file.is_from_problem && lowercase(file.name).ends_with("makefile") &&
                   contains(file.contents, tool);
        };
        if ((line.starts_with("make") || line.starts_with("/bin/sh")) && !contains(tool, "/") &&
            (line.ends_with(": No such file or directory") || line.ends_with(": not found")) &&
            std::ranges::any_of(program.files, calls_it)) {
            find_tool(tool);
        }
    }
}

std::string error_text_in(const sandbox::Run& run, const sandbox::Limits& limits) {
    std::string printed(trim(run.errors + run.output.read_at(0, kilobytes(32).count)));
    if (run.ending == sandbox::Ending::exited && !printed.empty()) {
        return printed;
    }
    return fmt::format("{}{}.\n{}", compiler_ended, describe_ending(run, limits), printed);
}

}  // namespace

BuildPlan Executable::plan() const {
    return {.toolchain = toolchain,
            .program = program,
            .flags = flags,
            .for_compiler = for_compiler,
            .precompiled = precompiled};
}

sandbox::Command Executable::command(const RunLimits& limits) const {
    sandbox::Command command = plan().run_command(folder.path(), limits);
    command.view.hidden = hidden;
    return command;
}

std::string Executable::in_own_names(const std::string& errors) const {
    return program.in_own_names(replace_all(errors, folder.path().native() + "/", ""));
}

Build Builder::build(const Program& program, const LanguageRules& rules, std::vector<fs::path> secrets,
                     bool uses_cache) {
    Executable executable = prepare(program, rules, std::move(secrets));
    std::optional<Build> failure = compile(executable, uses_cache ? cache_ : ProgramCache());
    if (!failure) {
        if (uses_cache && !executable.toolchain.language.precompiled.run_flags.empty()) {
            executable.precompiled = precompiled_.precompiled_for(executable.plan(), executable.hidden);
        }
        return {.executable = std::move(executable)};
    }
    require_working(executable.toolchain.language, rules, executable.hidden);
    require_tools_of_makefile(program, failure->error_text);
    failure->all_words = program.in_own_names(failure->error_text);
    failure->error_text = from_first_error(failure->all_words);
    return std::move(*failure);
}

bool Builder::compiles(const Program& program, const LanguageRules& rules, std::vector<fs::path> secrets) {
    Executable executable = prepare(program, rules, std::move(secrets));
    executable.toolchain.language.link_flags.clear();
    return !compile(executable, ProgramCache());
}

std::optional<Executable> Builder::rebuild_with(const Executable& executable,
                                                const std::vector<std::string>& flags) {
    Executable checked{.toolchain = executable.toolchain,
                       .program = executable.program,
                       .flags = executable.flags,
                       .for_compiler = executable.for_compiler,
                       .hidden = executable.hidden,
                       .folder = sandbox_->make_folder()};
    Language& language = checked.toolchain.language;
    checked.flags.insert(checked.flags.end(), flags.begin(), flags.end());
    language.link_flags.clear();
    language.precompiled = {};
    return compile(checked, cache_) ? std::nullopt : std::optional(std::move(checked));
}

fs::path Builder::build_once(const Program& ours, const Executable& like) {
    const auto make = [&] {
        Executable executable{.toolchain = like.toolchain,
                              .program = ours,
                              .hidden = like.hidden,
                              .folder = sandbox_->make_folder()};
        executable.toolchain.language.precompiled = {};
        if (const std::optional<Build> failure = compile(executable, cache_)) {
            throw HostError(failure->error_text);
        }
        return executable;
    };
    return our_programs_.get(like.toolchain.tool / ours.files.front().name, make).folder.path();
}

void Builder::require_working(const Language& language, const LanguageRules& rules,
                              const std::vector<fs::path>& secrets) {
    LanguageRules plain = rules;
    plain.tools = {.compiler = rules.tools.compiler, .environment = rules.tools.environment};
    const Language& usual = languages_.named(language.id);
    run_self_test(usual, plain, secrets);
    for (const std::string& library : rules.tools.libraries) {
        try {
            plain.tools.libraries = {library};
            run_self_test(usual, plain, secrets);
        } catch (const HostError&) {
            throw missing_library(library, language, rules.tools);
        }
    }
}

void Builder::run_self_test(const Language& language, const LanguageRules& rules,
                            const std::vector<fs::path>& secrets) {
    // Never less, since a tight limit is the problem's own choice.
    const Limits generous{.time = std::chrono::seconds(10),
                          .wall = std::chrono::seconds(10),
                          .memory = std::max(rules.memory.value_or(Bytes()), megabytes(256))};
    const std::string conditions = serialise(generous.memory) + language.id +
                                   serialise(rules.flags.value_or(language.flags)) + serialise(rules.tools);
    if (const std::scoped_lock lock(mutex_);
        language.self_test.empty() || self_tested_.contains(conditions)) {
        return;
    }
    const auto broken = [&](const std::string& how) {
        return HostError(fmt::format(
            "{} does not work here, even for a tiny program; check {}'ulimit -a', or reinstall {}\n{}",
            language.name, rules.flags ? "the spec's flags and " : "",
            language.package.empty() ? language.tool : language.package, how));
    };
    // Past the cache, since it is the compiler as it is now that is in doubt.
    const Executable sample = prepare(
        program_from_text(language, toolchain_for(language, rules.tools).language.self_test), rules, secrets);
    if (const std::optional<Build> failure = compile(sample, ProgramCache())) {
        throw broken(failure->error_text);
    }

    const sandbox::Command command = sample.command(resolve(generous, {}, language.allowance));
    const sandbox::Run run = sandbox_->run(command, memory_file("41\n"));
    if (!run.succeeded()) {
        throw broken(fmt::format("It {}.\n{}", describe_ending(run, command.limits), trim(run.errors)));
    }
    if (const std::string printed = run.output.read_at(0, kilobytes(1).count); trim(printed) != "42") {
        throw broken(fmt::format("Given 41, it printed '{}' and not 42.", trim(printed)));
    }
    const std::scoped_lock lock(mutex_);
    self_tested_.insert(conditions);
}

Toolchain Builder::toolchain_for(const Language& language, const CourseTools& tools) {
    const std::string key = language.id + serialise(tools);
    const std::scoped_lock lock(mutex_);
    auto known = toolchains_.find(key);
    if (known == toolchains_.end()) {
        known = toolchains_.emplace(key, find_toolchain(language, tools)).first;
    }
    return known->second;
}

Executable Builder::prepare(const Program& program, const LanguageRules& rules,
                            std::vector<fs::path> secrets) {
    const Language& language = languages_.named(program.language);
    TemporaryFolder folder = sandbox_->make_folder();
    secrets.insert(secrets.end(), {home_folder(), cache_folder(), folder.path().parent_path()});
    std::erase(secrets, fs::path());
    return {.toolchain = toolchain_for(language, rules.tools),
            .program = program,
            .flags = rules.flags.value_or(language.flags),
            .for_compiler = rules.for_compiler,
            .hidden = std::move(secrets),
            .folder = std::move(folder)};
}

std::optional<Build> Builder::compile(const Executable& executable, const ProgramCache& cache) {
    if (executable.toolchain.language.compile.empty()) {
        write_program_files(files_of(executable), executable.folder.path());
        return std::nullopt;
    }
    BuildPlan plan = executable.plan();
    sandbox::Command command = plan.compile_command();
    command.view.hidden = executable.hidden;
    const std::string key = cache_key(executable, command, sandbox_->level());
    if (cache.restore(key, executable.folder.path())) {
        return std::nullopt;
    }

    const TemporaryFolder sources = sandbox_->make_folder();
    write_program_files(files_of(executable), sources.path());
    const auto run_compiler = [&] {
        command = plan.compile_command();
        command.view.hidden = executable.hidden;
        command.copy_in = sources.path();
        command.copy_out = executable.folder.path();
        return sandbox_->run(command, memory_file());
    };
    const bool may_use_precompiled =
        cache.is_enabled() && !plan.toolchain.language.precompiled.compile_flags.empty();
    plan.precompiled =
        may_use_precompiled ? precompiled_.precompiled_for(plan, executable.hidden) : fs::path();
    sandbox::Run run = run_compiler();
    if (!run.succeeded() && !plan.precompiled.empty()) {
        // Precompiled files must never make a program fail, nor show in its errors.
        plan.precompiled.clear();
        run = run_compiler();
    }
    if (failed_to_link(run) && !plan.toolchain.language.link_flags.empty()) {
        // They are only for speed, and static libraries may be missing, or out of reach behind a giant array.
        plan.uses_link_flags = false;
        run = run_compiler();
    }
    if (lost_a_process(run)) {
        run = run_compiler();
    }
    if (lost_a_process(run)) {
        throw HostError("something else on this machine killed the compiler; try again\n" + run.errors);
    }
    if (run.ending == sandbox::Ending::starved) {
        throw HostError("the compiler " + describe_ending(run, command.limits));
    }
    if (!run.succeeded()) {
        return Build{.error_text = error_text_in(run, command.limits),
                     .compiler_was_stopped = run.ending != sandbox::Ending::exited};
    }
    if (cache.is_enabled() && !cache.store(key, executable.folder.path())) {
        cache_is_unwritable_ = true;
    }
    return std::nullopt;
}

}  // namespace judge
