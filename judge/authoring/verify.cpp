#include "judge/authoring/verify.hpp"

#include <array>

#include "judge/authoring/inferred_limit.hpp"

namespace judge {
namespace {

void check_programs(Verifier& verifier) {
    ProblemPrograms& programs = verifier.programs;
    for (const fs::path& program : {verifier.problem.reference, verifier.problem.generator}) {
        verifier.make(Check::programs, [&] { return program.empty() ? nullptr : &programs.built(program); });
    }
    for (const fs::path& validator : verifier.problem.validators()) {
        verifier.make(Check::programs, [&] {
            try {
                programs.built(validator);
                verifier.usable_validators.push_back(validator);
            } catch (const MissingToolchain& missing) {
                if (!verifier.problem.package_checks) {
                    throw;
                }
                verifier.leave_unchecked(validator, missing.what());
            }
        });
    }
    verifier.make(Check::programs, [&] { programs.build_checkers(); });
}

/// `problem` is the audit's own.
void check_package_checks(Verifier& verifier, Problem& problem, const PackageChecks& package_checks) {
    verifier.make(Check::spec, [&] {
        for (const Diagnostic& warning : problem.warnings) {
            verifier.warn(warning.file, warning.message, warning.line);
        }
        for (const Diagnostic& part : problem.unsupported) {
            verifier.leave_unchecked(part.file, part.message);
        }
    });
    verifier.make(Check::answers, [&] { check_validator_tests(verifier, package_checks); });
    verifier.make(Check::solutions, [&] {
        const bool is_inferred = problem.lacks_time_limit;
        if (is_inferred) {
            infer_time_limit(verifier.programs, problem, verifier.pool, {});
        }
        check_examples(verifier, package_checks, is_inferred);
    });
}

void check_against_reference(Verifier& verifier, const std::optional<MutantOptions>& mutants) {
    const Problem& problem = verifier.problem;
    verifier.make(Check::generator, [&] { check_generator(verifier); });
    verifier.make(Check::answers, [&] { check_answers(verifier); });
    verifier.make(Check::statement, [&] { check_statement(verifier); });

    // One faulty test would make every solution look misfiled.
    const Problem valid = problem.keeping([&](const Test& test) {
        return !verifier.has_error_in(test.input) && !verifier.has_error_in(test.answer);
    });
    if (!valid.tests.empty()) {
        std::vector<TriedSolution> solutions;
        verifier.make(Check::solutions, [&] { solutions = check_solutions(verifier, valid); });
        verifier.make(Check::time_limit, [&] { check_time_limit(verifier, solutions); });
    }
    if (mutants) {
        verifier.make(Check::mutants, [&] {
            if (verifier.has_error_in(problem.reference) || valid.tests.size() < problem.tests.size()) {
                verifier.error(problem.origin,
                               "no mutants were made; mend the faults in the tests and the reference first");
            } else {
                check_mutants(verifier, *mutants);
            }
        });
    }
}

}  // namespace

Verification verify_problem(Builder& builder, Problem problem, const std::optional<MutantOptions>& mutants,
                            const JobPool& pool) {
    Verification result{.problem = problem.id, .tests = problem.tests.size(), .checks = {Check::spec}};
    ProblemPrograms programs(builder, problem);
    Verifier verifier(programs, pool, result);
    pool.on_progress("compiling", 0, 0);
    check_programs(verifier);
    verifier.make(Check::inputs, [&] { check_inputs(verifier); });
    if (problem.package_checks) {
        check_package_checks(verifier, problem, *problem.package_checks);
        if (mutants) {
            verifier.make(Check::mutants, [&] {
                verifier.leave_unchecked(problem.origin,
                                         "mutants need a spec with a reference and a generator");
            });
        }
    } else {
        check_against_reference(verifier, mutants);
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
