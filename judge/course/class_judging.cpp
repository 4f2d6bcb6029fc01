#include "judge/course/class_judging.hpp"

#include <algorithm>
#include <ranges>

#include "judge/base/serial.hpp"
#include "judge/submission/read_problem_program.hpp"

namespace judge {
namespace {

auto result_in(auto& work) {
    return std::tie(work.state, work.trouble, work.verdict, work.diagnosis, work.compiler_was_stopped,
                    work.share, work.doubts, work.judged_on, work.key);
}

bool is_lasting_compile_error(const Judgement& judgement) {
    return judgement.verdict == Verdict::compile_error && !judgement.compiler_was_stopped &&
           !lacks_library(judgement.doubts);
}

std::string conditions_of(JudgeBackend& backend, const Language& language, const Problem& problem) {
    return serialise(std::vector{backend.conditions_for(language, problem), language.definition(),
                                 serialise(problem.rules_for(language.id).flags),
                                 serialise(problem.rules_for(language.id).tools)});
}

/// What the problem's own programs run under.
std::string conditions_of_programs(JudgeBackend& backend, const PreparedProblem& prepared) {
    std::string conditions = serialise(prepared.problem().limits.for_problem_programs);
    for (const std::string& id : languages_for_judging(prepared.problem(), prepared.languages())) {
        try {
            conditions += conditions_of(backend, prepared.languages().named(id), prepared.problem());
        } catch (const HostError&) {
            conditions += id;  // Judging will say that it is missing.
        }
    }
    return conditions;
}

std::string key_of(const StudentWork& work, JudgeBackend& backend, const ClassResults& results,
                   const std::string& program_conditions) {
    const PreparedProblem& prepared = results.problems()[work.task];
    const Language& language = prepared.languages().named(work.language);
    return results.store().key_for(
        {work.shared_digest, results.fingerprints()[work.task].rules, program_conditions,
         conditions_of(backend, language, prepared.problem()),
         serialise(limits_for(prepared.problem(), language)),
         serialise(prepared.problem().starts_fresh && language.warm_start != WarmStart::none)});
}

/// Leaves the work `ready` if it would take a compiler or a test.
void settle_from_store(StudentWork& work, JudgeBackend& backend, const ClassResults& results) {
    const std::optional<ResultStore::Record> earlier = results.store().load(work.key);
    if (!earlier || !backend.accepts_stored(earlier->judgement)) {
        return;
    }
    const PreparedProblem& prepared = results.problems()[work.task];
    const Judgement& old = earlier->judgement;
    const JudgingOptions options{
        .known = still_true(*earlier, prepared.problem(), results.fingerprints()[work.task])};
    Judgement judgement;
    if (is_lasting_compile_error(old)) {
        judgement = prepared.judge_error(results.program_of(work), old.message);
        judgement.verdict = Verdict::compile_error;
        judgement.score = 0;
        judgement.doubts = old.doubts;
    } else if (prepared.is_settled_by(options.known)) {
        judgement = prepared.judge(results.program_of(work), options);
    } else {
        return;
    }
    judgement.isolation = old.isolation;
    judgement.worker = old.worker;
    judgement.toolchain = old.toolchain;
    results.save(std::move(judgement), work, earlier);
}

}  // namespace

std::size_t judge_class(std::vector<StudentWork>& works, JudgeBackend& backend, const ClassResults& results,
                        const JobPool& pool) {
    std::vector<std::string> program_conditions;
    for (const PreparedProblem& problem : results.problems()) {
        program_conditions.push_back(conditions_of_programs(backend, problem));
    }
    std::map<std::string, StudentWork*> first_with_key;
    for (StudentWork& work : works) {
        if (work.state == StudentWork::State::ready) {
            try_step(work, [&] { work.key = key_of(work, backend, results, program_conditions[work.task]); });
            first_with_key.emplace(work.key, &work);
        }
    }
    first_with_key.erase("");

    // In the order of their keys, which mixes the languages, so that the time left is a fair estimate.
    std::vector<StudentWork*> distinct;
    std::ranges::copy(first_with_key | std::views::values, std::back_inserter(distinct));
    pool.for_each("looking for changes", distinct.size(), [&](std::size_t index) {
        try_step(*distinct[index], [&] { settle_from_store(*distinct[index], backend, results); });
    });
    std::erase_if(distinct, [](const StudentWork* work) { return work->state != StudentWork::State::ready; });
    backend.judge_all(distinct, results, pool);
    if (std::ranges::count(works, StudentWork::State::failed, &StudentWork::state) > 0) {
        results.require_unchanged();
    }

    for (StudentWork& work : works) {
        if (work.state == StudentWork::State::ready) {
            result_in(work) = result_in(std::as_const(*first_with_key.at(work.key)));
        }
    }
    return static_cast<std::size_t>(
        std::ranges::count_if(distinct, [](const StudentWork* work) { return !work->key.empty(); }));
}

}  // namespace judge
