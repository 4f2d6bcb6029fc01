#include "judge/authoring/verify.hpp"

#include <array>

namespace judge {
namespace {

void check_programs(Audit& audit) {
    Toolbox& tools = audit.tools;
    const std::array<std::function<void()>, 4> builds = {
        [&] { return audit.problem.reference.empty() ? nullptr : &tools.reference(); },
        [&] { return audit.problem.generator.empty() ? nullptr : &tools.generator(); },
        [&] { return tools.validator(); }, [&] { return tools.checker(); }};
    for (const std::function<void()>& build : builds) {
        audit.make(Check::programs, build);
    }
}

}  // namespace

Verification verify_problem(Builder& builder, const Problem& problem,
                            const std::optional<MutantOptions>& mutants, const Pace& pace) {
    Verification result{.problem = problem.id, .tests = problem.tests.size(), .checks = {Check::spec}};
    Toolbox tools(builder, problem);
    Audit audit(tools, pace, result);
    pace.on_progress("compiling", 0, 0);
    check_programs(audit);
    audit.make(Check::inputs, [&] { check_inputs(audit); });
    audit.make(Check::generator, [&] { check_generator(audit); });
    audit.make(Check::answers, [&] { check_answers(audit); });
    audit.make(Check::statement, [&] { check_statement(audit); });

    // One faulty test would make every solution look misfiled.
    const Problem sound = problem.keeping([&](const Test& test) {
        return !audit.has_error_in(test.input) && !audit.has_error_in(test.answer);
    });
    if (!sound.tests.empty()) {
        std::vector<TriedSolution> solutions;
        audit.make(Check::solutions, [&] { solutions = check_solutions(audit, sound); });
        audit.make(Check::time_limit, [&] { check_time_limit(audit, solutions); });
    }
    if (mutants) {
        audit.make(Check::mutants, [&] {
            if (audit.has_error_in(problem.reference) || sound.tests.size() < problem.tests.size()) {
                audit.error(problem.origin,
                            "no mutants were made; mend the faults in the tests and the reference first");
            } else {
                check_mutants(audit, *mutants);
            }
        });
    }
    return result;
}

Verification unreadable_problem(const std::string& id, const InputError& error) {
    Verification result{.problem = id, .checks = {Check::spec}};
    for (const Diagnostic& fault : error.diagnostics()) {
        result.findings.push_back({.severity = Severity::unreadable,
                                   .file = fault.file,
                                   .line = fault.line,
                                   .message = fault.message});
    }
    return result;
}

}  // namespace judge
