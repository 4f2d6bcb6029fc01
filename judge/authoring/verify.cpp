#include "judge/authoring/verify.hpp"

#include <array>

#include "judge/authoring/inferred_limit.hpp"

namespace judge {
namespace {

void check_programs(Audit& audit) {
    Toolbox& tools = audit.tools;
    for (const fs::path& program : {audit.problem.reference, audit.problem.generator}) {
        audit.make(Check::programs, [&] { return program.empty() ? nullptr : &tools.built(program); });
    }
    for (const fs::path& validator : audit.problem.validators()) {
        audit.make(Check::programs, [&] {
            try {
                tools.built(validator);
                audit.usable_validators.push_back(validator);
            } catch (const MissingToolchain& missing) {
                if (!audit.problem.proofs) {
                    throw;
                }
                audit.leave_unchecked(validator, missing.what());
            }
        });
    }
    audit.make(Check::programs, [&] { tools.build_checkers(); });
}

/// `problem` is the audit's own.
void check_proofs(Audit& audit, Problem& problem, const Proofs& proofs) {
    audit.make(Check::spec, [&] {
        for (const Diagnostic& warning : problem.warnings) {
            audit.warn(warning.file, warning.message, warning.line);
        }
        for (const Diagnostic& part : problem.unsupported) {
            audit.leave_unchecked(part.file, part.message);
        }
    });
    audit.make(Check::answers, [&] { check_probes(audit, proofs); });
    audit.make(Check::solutions, [&] {
        const bool is_inferred = problem.lacks_time_limit;
        if (is_inferred) {
            infer_time_limit(audit.tools, problem, audit.pace, {});
        }
        check_examples(audit, proofs, is_inferred);
    });
}

void check_against_reference(Audit& audit, const std::optional<MutantOptions>& mutants) {
    const Problem& problem = audit.problem;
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
}

}  // namespace

Verification verify_problem(Builder& builder, Problem problem, const std::optional<MutantOptions>& mutants,
                            const Pace& pace) {
    Verification result{.problem = problem.id, .tests = problem.tests.size(), .checks = {Check::spec}};
    Toolbox tools(builder, problem);
    Audit audit(tools, pace, result);
    pace.on_progress("compiling", 0, 0);
    check_programs(audit);
    audit.make(Check::inputs, [&] { check_inputs(audit); });
    if (problem.proofs) {
        check_proofs(audit, problem, *problem.proofs);
        if (mutants) {
            audit.make(Check::mutants, [&] {
                audit.leave_unchecked(problem.origin, "mutants need a spec with a reference and a generator");
            });
        }
    } else {
        check_against_reference(audit, mutants);
    }
    const auto in_archive = [&](const fs::path& file) {
        return problem.unpacked ? fs::absolute(problem.in_users_paths(display_path(file))) : file;
    };
    for (Finding& finding : result.findings) {
        finding.file = in_archive(finding.file);
        finding.message = problem.in_users_paths(finding.message);
    }
    for (SolutionResult& solution : result.solutions) {
        solution.file = in_archive(solution.file);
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
