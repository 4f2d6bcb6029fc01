#include "judge/languages/commands.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "judge/base/words.hpp"

namespace judge {
namespace {

using namespace std::chrono_literals;

constexpr sandbox::Limits compile_limits{
    .cpu = 20s, .memory = gigabytes(1), .output = megabytes(8), .folder = megabytes(256)};

/// Each placeholder's words. One that stands alone becomes that many arguments.
using Values = std::map<std::string, std::vector<std::string>>;

std::vector<std::string> link_flags_for(const BuildPlan& plan) {
    const std::vector<std::string>& usual = plan.toolchain.language.link_flags;
    // A sanitizer cannot be linked statically, and position-independent code can collide with its memory.
    if (!usual.empty() && contains(join(plan.flags, " "), "-fsanitize=")) {
        return {"-no-pie"};
    }
    return plan.uses_link_flags ? usual : std::vector<std::string>();
}

Values values_for(const BuildPlan& plan, const fs::path& folder, Bytes memory,
                  std::vector<std::string> precompiled_flags = {}) {
    precompiled_flags.resize(plan.precompiled.empty() ? 0 : precompiled_flags.size());
    for (std::string& flag : precompiled_flags) {
        flag = replace_all(flag, "{kit}", plan.precompiled.native());
    }
    std::vector<std::string> sources;
    std::set<std::string> includes;
    for (const ProgramFile& file : plan.program.files) {
        if (plan.toolchain.language.is_companion(file.name)) {
            // As an IDE would find them, but never in place of the system's.
            for (fs::path above = file.name; !above.empty();) {
                above = above.parent_path();
                includes.insert({"-iquote./" + above.native(), "-idirafter./" + above.native()});
            }
        } else if (!file.is_not_compiled) {
            sources.push_back(file.name);
        }
    }
    constexpr Bytes largest_stack = gigabytes(1);  // Java's own limit.
    return {{"tool", {plan.toolchain.tool}},
            {"bin", {plan.toolchain.tool.parent_path()}},
            {"flags", plan.flags},
            {"link_flags", link_flags_for(plan)},
            {"kit_flags", precompiled_flags},
            {"sources", sources},
            {"includes", {includes.begin(), includes.end()}},
            {"main", {plan.program.main_file}},
            {"class", {plan.program.main_class}},
            {"folder", {folder}},
            {"memory_mb", {std::to_string(memory.count / megabytes(1).count)}},
            {"stack_kb", {std::to_string(std::min(memory, largest_stack).count / kilobytes(1).count)}}};
}

const std::vector<std::string>& look_up(const Values& values, const std::string& name) {
    if (const auto found = values.find(name); found != values.end()) {
        return found->second;
    }
    std::vector<std::string> names;
    std::ranges::transform(values, std::back_inserter(names), &Values::value_type::first);
    throw ValueError(fmt::format("there is no placeholder {{{}}}; {}", name, suggest(name, names)));
}

/// Values are never searched for placeholders themselves, so a file's name stays a name.
std::vector<std::string> expand(const std::vector<std::string>& command, const Values& values) {
    std::vector<std::string> arguments;
    for (const std::string& word : command) {
        if (word.starts_with('{') && word.find('}') == word.size() - 1) {
            std::ranges::copy(look_up(values, word.substr(1, word.size() - 2)),
                              std::back_inserter(arguments));
            continue;
        }
        std::string& argument = arguments.emplace_back();
        for (std::size_t at = 0; at < word.size(); ++at) {
            const std::size_t close = word.find_first_not_of("abcdefghijklmnopqrstuvwxyz_", at + 1);
            if (word[at] == '{' && close != std::string::npos && close > at + 1 && word[close] == '}') {
                argument += join(look_up(values, word.substr(at + 1, close - at - 1)), " ");
                at = close;
            } else {
                argument += word[at];
            }
        }
    }
    return arguments;
}

sandbox::Command make_command(const Toolchain& toolchain, const std::vector<std::string>& words,
                              const Values& values) {
    sandbox::Command command{.arguments = expand(words, values),
                             .environment = expand(toolchain.language.environment, values),
                             .view = {.readable = toolchain.readable}};
    command.environment.emplace_back("ONLINE_JUDGE=1");
    command.environment.push_back(
        fmt::format("PATH={}:/usr/local/bin:/usr/bin:/bin", toolchain.tool.parent_path().native()));
    return command;
}

}  // namespace

void check_placeholders(const std::vector<std::string>& command) {
    expand(command, values_for({.toolchain = Toolchain(), .program = Program(), .flags = {}}, "", Bytes()));
}

sandbox::Command BuildPlan::compile_command() const {
    sandbox::Command command = make_command(
        toolchain, toolchain.language.compile,
        values_for(*this, ".", compile_limits.memory, toolchain.language.precompiled.compile_flags));
    if (!precompiled.empty()) {
        command.view.readable.push_back(precompiled);
    }
    command.limits = compile_limits;
    command.limits.cpu = std::max({compile_limits.cpu, toolchain.language.compile_time, for_compiler.time});
    command.limits.wall = 2 * command.limits.cpu + 1s;
    command.limits.memory = std::max(compile_limits.memory, for_compiler.memory);
    command.processes = sandbox::Processes::many;
    return command;
}

sandbox::Command BuildPlan::precompiled_command() const {
    sandbox::Command command =
        make_command(toolchain, toolchain.language.precompiled.make, values_for(*this, ".", gigabytes(1)));
    command.limits = {.cpu = 60s, .wall = 121s, .memory = gigabytes(2), .folder = megabytes(512)};
    command.processes = sandbox::Processes::many;
    return command;
}

sandbox::Command BuildPlan::run_command(const fs::path& folder, const RunLimits& limits) const {
    sandbox::Command command =
        make_command(toolchain, toolchain.language.run,
                     values_for(*this, folder, limits.memory, toolchain.language.precompiled.run_flags));
    if (!precompiled.empty()) {
        command.view.readable.push_back(precompiled);
    }
    command.view.readable.push_back(folder);
    command.processes = toolchain.language.starts_processes || limits.processes > 1 ? sandbox::Processes::many
                                                                                    : sandbox::Processes::one;
    command.limits = {.cpu = limits.time,
                      .wall = limits.wall,
                      .memory = limits.memory + limits.allowance,
                      .output = limits.output,
                      .processes = limits.processes > 1 ? limits.processes : SIZE_MAX};
    return command;
}

}  // namespace judge
