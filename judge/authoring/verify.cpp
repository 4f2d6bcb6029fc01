#include "judge/authoring/verify.hpp"

#include <array>

namespace judge {
namespace {

void check_programs(Verifier& verifier) {
    const ProblemPrograms& programs = verifier.programs;
    if (!verifier.problem.reference.empty()) {
        verifier.run(Check::programs, [&] { programs.build_reference(); });
    }
    if (!verifier.problem.generator.empty()) {
        verifier.run(Check::programs, [&] { programs.generator(); });
    }
    for (const fs::path& validator : verifier.problem.validators) {
        verifier.run(Check::programs, [&] {
            try {
                programs.built(validator);
                verifier.usable_validators.push_back(validator);
            } catch (const MissingToolchain& missing) {
                if (!verifier.problem.verify.skips_missing_languages) {
                    throw;
                }
                verifier.leave_unchecked(validator, missing.what());
            }
        });
    }
    verifier.run(Check::programs, [&] { programs.build_checkers(); });
}

void report_load_warnings(Verifier& verifier) {
    for (const Diagnostic& warning : verifier.problem.warnings) {
        verifier.warn(warning.file, warning.message, warning.line);
    }
    for (const Diagnostic& part : verifier.problem.unsupported) {
        verifier.leave_unchecked(part.file, part.message);
    }
}

/// Returns the problem without its faulty tests, since one of those would make every solution look wrong.
Problem check_against_reference(Verifier& verifier) {
    verifier.run(Check::generator, [&] { check_generator(verifier); });
    verifier.run(Check::answers, [&] { check_answers(verifier); });
    verifier.run(Check::answers, [&] { check_cases(verifier); });
    verifier.run(Check::statement, [&] { check_statement(verifier); });
    return verifier.problem.keeping([&](const Test& test) {
        return !verifier.has_error_in(test.input) && !verifier.has_error_in(test.answer) &&
               !verifier.has_error_in(test.written_in, test.line);
    });
}

void check_examples(Verifier& verifier, const Engine& engine, const Problem& valid) {
    std::vector<ExampleRun> runs;
    Duration limit{};
    verifier.run(Check::solutions, [&] {
        const PreparedProblem problem = valid.lacks_time_limit
                                            ? engine.prepare(valid, verifier.pool, TimeLimitInference::fresh)
                                            : verifier.prepared.adjusted(valid);
        limit = problem.problem().limits.time;
        runs = check_solutions(verifier, problem.adjusted(problem.problem().without_early_stops()));
    });
    // In a report, `time-limit` is the check that suggests a limit.
    verifier.run(valid.verify.suggests_time_limit ? Check::time_limit : Check::solutions,
                 [&] { check_time_limit(verifier, runs, limit); });
}

void check_mutants_if_possible(Verifier& verifier, const Problem& valid, const MutantOptions& options) {
    const Problem& problem = verifier.problem;
    if (!problem.verify.checks_against_reference) {
        verifier.leave_unchecked(problem.origin, "mutants need a spec with a reference and a generator");
    } else if (verifier.has_error_in(problem.reference) || valid.tests.size() < problem.tests.size()) {
        verifier.error(problem.origin,
                       "no mutants were made; fix the errors in the tests and the reference first");
    } else {
        check_mutants(verifier, options);
    }
}

Verification verify_prepared(const Engine& engine, const PreparedProblem& prepared,
                             const std::optional<MutantOptions>& mutants, const JobPool& pool) {
    const Problem& problem = prepared.problem();
    Verification result{.problem = problem.id, .tests = problem.tests.size(), .checks = {Check::spec}};
    Verifier verifier(prepared, pool, result);
    pool.on_progress("compiling", 0, 0);
    check_programs(verifier);
    verifier.run(Check::inputs, [&] { check_inputs(verifier); });
    verifier.run(Check::spec, [&] { report_load_warnings(verifier); });
    const Problem valid =
        problem.verify.checks_against_reference ? check_against_reference(verifier) : problem;
    verifier.run(Check::answers, [&] { check_validator_tests(verifier); });
    if (!valid.tests.empty()) {
        check_examples(verifier, engine, valid);
    }
    if (mutants) {
        verifier.run(Check::mutants, [&] { check_mutants_if_possible(verifier, valid, *mutants); });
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

}  // namespace

Verification verify_problem(const Engine& engine, const Problem& problem,
                            const std::optional<MutantOptions>& mutants, const JobPool& pool) {
    // Listing the unit tests can fail. If the time limit cannot be inferred, that must not hide the other
    // findings.
    Verification unlisted{.problem = problem.id, .tests = problem.tests.size(), .checks = {Check::spec}};
    const PreparedProblem untested =
        engine.prepare(problem.keeping([](const Test&) { return false; }), pool, TimeLimitInference::none);
    std::optional<PreparedProblem> prepared;
    Verifier(untested, pool, unlisted).run(Check::answers, [&] {
        prepared = engine.prepare(problem, pool, TimeLimitInference::none);
    });
    return prepared ? verify_prepared(engine, *prepared, mutants, pool) : unlisted;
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
