#include "judge/grading/builds.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "judge/base/words.hpp"
#include "judge/languages/compile_errors.hpp"

namespace judge {
namespace {

Builds::Target target_in(const Build& build) {
    return {.executable = build.executable ? &*build.executable : nullptr,
            .error = first_error_in(build.error_text).text};
}

}  // namespace

Builds::Builds(Builder& builder, const Problem& problem, Program program, std::vector<fs::path> secrets,
               bool uses_cache)
    : program_(std::move(program)) {
    const Language& language = builder.languages().named(program_.language);
    const LanguageRules rules = problem.rules_for(program_.language);
    const auto build = [&](const Harness& harness) {
        return builder.build(harness.program, harness.rules, secrets, uses_cache);
    };
    const auto keep = [&](const Build& made) {
        any_ = any_ == nullptr && made.executable ? &*made.executable : any_;
    };

    std::set<Call> calls;
    std::set<std::string> unit_files;
    for (const Test& test : problem.tests) {
        unit_files.insert(test.stimulus.unit_file);
        if (test.stimulus.kind == Stimulus::Kind::call) {
            calls.insert(test.stimulus.call);
        }
    }
    if (!program_.is_library) {
        keep(own_ = builder.build(program_, rules, secrets, uses_cache));
    }
    if (!calls.empty()) {
        CallHarness& harness = calls_.emplace(program_, language, calls);
        do {
            for_calls_ = build(harness.harness(rules));
        } while (!for_calls_.executable && !for_calls_.compiler_was_stopped &&
                 harness.leave_out_rejected(for_calls_.all_words));
        keep(for_calls_);
    }
    for (const ProgramFile& file : problem.unit_files) {
        if (unit_files.contains(file.name)) {
            UnitBuild& unit = units_[file.name] = {.file = file, .framework = framework_of(file)};
            require_installed(unit.framework);
            Harness harness{.program = program_, .rules = rules};
            unit.framework.add_to(harness, file);
            keep(unit.build = build(harness));
        }
    }
    // Only the errors of its own code are the submission's compile error. The others could quote secret
    // tests.
    if (any_ == nullptr && (program_.is_library || !units_.empty())) {
        keep(without_tests_ = build(CallHarness(program_, language, {}).harness(rules)));
        if (program_.is_library) {
            own_ = {.error_text = without_tests_.error_text,
                    .compiler_was_stopped = without_tests_.compiler_was_stopped};
        }
    }
    if (any_ != nullptr) {
        rule_out_our_faults(problem);
    }
}

/// The submission compiles by itself, so a harness that does not has to be explained by something that it
/// lacks.
void Builds::rule_out_our_faults(const Problem& problem) const {
    const auto was_stopped = [](const auto& unit) { return unit.second.build.compiler_was_stopped; };
    if (for_calls_.compiler_was_stopped || std::ranges::any_of(units_, was_stopped)) {
        throw HostError(
            "the compiler ran out of time or memory on the tests, though not on the submission itself; try "
            "again, or split the tests");
    }
    if (calls_ && !for_calls_.executable && !contains(for_calls_.error_text, "undefined reference")) {
        throw ProblemError(problem.origin, fmt::format("the calls of {} do not compile, and no one call is "
                                                       "to blame; check them with 'judge verify'\n{}",
                                                       display_path(problem.origin),
                                                       first_error_in(for_calls_.error_text).text));
    }
}

Builds::Target Builds::target_for(const Stimulus& stimulus) const {
    if (stimulus.kind == Stimulus::Kind::unit_test) {
        return target_for(stimulus.unit_file, {stimulus.unit_test});
    }
    if (stimulus.kind != Stimulus::Kind::call || !calls_) {
        return target_in(own_);
    }
    if (const std::string* error = calls_->error_for(stimulus.call)) {
        return {.error = *error};
    }
    Target target = target_in(for_calls_);
    target.arguments = calls_->arguments_for(stimulus.call);
    return target;
}

Builds::Target Builds::target_for(const std::string& unit_file, const std::vector<std::string>& names) const {
    const UnitBuild& unit = units_.at(unit_file);
    Target target = target_in(unit.build);
    target.arguments = unit.framework.arguments(program_, unit.file, names);
    target.start_up = unit.framework.start_up;
    return target;
}

}  // namespace judge
