#include "judge/course/class_judging.hpp"

#include <algorithm>
#include <ranges>

#include "judge/base/serial.hpp"
#include "judge/submission/read_problem_program.hpp"

namespace judge {
namespace {

void take_result(const Judgement& judgement, StudentWork& work) {
    work.state = judgement.score ? StudentWork::State::judged : StudentWork::State::failed;
    work.trouble = judgement.score ? "" : judgement.message;
    work.verdict = judgement.verdict;
    work.compiler_was_stopped = judgement.compiler_was_stopped;
    const TestResult* first = judgement.deciding_test();
    work.diagnosis = first == nullptr ? std::nullopt : first->diagnosis;
    work.share =
        judgement.max_score > 0 ? std::clamp(judgement.score.value_or(0) / judgement.max_score, 0.0, 1.0) : 0;
    work.judged_on = {.worker = judgement.worker,
                      .toolchain = judgement.toolchain,
                      .isolation = judgement.isolation.value_or("")};
}

auto result_in(auto& work) {
    return std::tie(work.state, work.trouble, work.verdict, work.diagnosis, work.compiler_was_stopped,
                    work.share, work.judged_on, work.key);
}

bool is_lasting_compile_error(const Judgement& judgement) {
    return judgement.verdict == Verdict::compile_error && !judgement.compiler_was_stopped;
}

/// A fault ends this work, and no other.
void attempt(StudentWork& work, const std::function<void()>& step) try {
    step();
} catch (const std::exception& fault) {
    const bool lacks_toolchain = dynamic_cast<const MissingToolchain*>(&fault) != nullptr;
    work.state = lacks_toolchain ? StudentWork::State::no_toolchain : StudentWork::State::failed;
    work.trouble = fault.what();
    work.key.clear();
}

}  // namespace

ClassJudging::ClassJudging(JudgeBackend& backend, std::deque<ProblemPrograms>& problems,
                           const ProgramFinder& finder, const ResultStore& store)
    : backend_(backend), problems_(problems), finder_(finder), store_(store) {
    for (const ProblemPrograms& programs : problems) {
        fingerprints_.push_back(fingerprint_of(programs.problem()));
        tool_conditions_.push_back(conditions_of_tools(programs));
    }
}

std::size_t ClassJudging::judge_all(std::vector<StudentWork>& works, const JobPool& pool) {
    std::map<std::string, StudentWork*> first_with_key;
    for (StudentWork& work : works) {
        if (work.state == StudentWork::State::ready) {
            attempt(work, [&] { give_key(work); });
            first_with_key.emplace(work.key, &work);
        }
    }
    first_with_key.erase("");

    // In the order of their keys, which mixes the languages, so that the time left is a fair estimate.
    std::vector<StudentWork*> distinct;
    std::ranges::copy(first_with_key | std::views::values, std::back_inserter(distinct));
    pool.for_each("looking for changes", distinct.size(), [&](std::size_t index) {
        attempt(*distinct[index], [&] { settle_from_store(*distinct[index]); });
    });
    std::erase_if(distinct, [](const StudentWork* work) { return work->state != StudentWork::State::ready; });
    std::vector<Case> cases;
    std::ranges::transform(distinct, std::back_inserter(cases),
                           [&](StudentWork* work) { return case_for(*work); });
    backend_.judge_all(cases, pool);

    for (StudentWork& work : works) {
        if (work.state == StudentWork::State::ready) {
            result_in(work) = result_in(std::as_const(*first_with_key.at(work.key)));
        }
    }
    return static_cast<std::size_t>(
        std::ranges::count_if(distinct, [](const StudentWork* work) { return !work->key.empty(); }));
}

Judgement ClassJudging::judgement_of(const StudentWork& work) const {
    std::optional<ResultStore::Record> record = store_.load(work.key);
    if (!record) {
        throw HostError("a result that was just saved cannot be read back; check the disk, and grade again");
    }
    // Its twins may have needed other repairs.
    record->judgement.notes = work.notes;
    return std::move(record->judgement);
}

const Language& ClassJudging::language_of(const StudentWork& work) const {
    return problems_[work.task].builder().languages().named(work.language);
}

std::string ClassJudging::conditions_of(const Language& language, const Problem& problem) {
    return serialise(std::vector{backend_.conditions_for(language), language.definition(),
                                 serialise(problem.rules_for(language.id).flags)});
}

std::string ClassJudging::conditions_of_tools(const ProblemPrograms& programs) {
    const LanguageTable& table = programs.builder().languages();
    std::string conditions = serialise(programs.problem().limits.for_problem_programs);
    for (const std::string& id : languages_for_judging(programs.problem(), table)) {
        try {
            conditions += conditions_of(table.named(id), programs.problem());
        } catch (const HostError&) {
            conditions += id;  // Judging will say that it is missing.
        }
    }
    return conditions;
}

void ClassJudging::give_key(StudentWork& work) {
    const Problem& problem = problem_of(work);
    const Language& language = language_of(work);
    work.key = store_.key_for({work.digest, fingerprints_[work.task].rules, tool_conditions_[work.task],
                               conditions_of(language, problem), serialise(limits_for(problem, language))});
}

void ClassJudging::settle_from_store(StudentWork& work) {
    const std::optional<ResultStore::Record> earlier = store_.load(work.key);
    if (!earlier || !backend_.accepts_stored(earlier->judgement)) {
        return;
    }
    const Problem& problem = problem_of(work);
    const Judgement& old = earlier->judgement;
    const JudgingOptions options{.known = still_true(*earlier, problem, fingerprints_[work.task])};
    Judgement judgement;
    if (is_lasting_compile_error(old)) {
        judgement = judge_error_for(problem, finder_.program_of(work), language_of(work), old.message);
        judgement.verdict = Verdict::compile_error;
        judgement.score = 0;
    } else if (settles(options.known, problem)) {
        judgement = judge_submission(problems_[work.task], problem, finder_.program_of(work), options);
    } else {
        return;
    }
    judgement.isolation = old.isolation;
    judgement.worker = old.worker;
    judgement.toolchain = old.toolchain;
    keep(std::move(judgement), work, earlier);
}

Case ClassJudging::case_for(StudentWork& work) {
    const auto job = [this, &work] {
        Job next{.program = finder_.program_of(work)};
        if (const std::optional<ResultStore::Record> earlier = store_.load(work.key)) {
            next.known = still_true(*earlier, problem_of(work), fingerprints_[work.task]);
            next.known_with = earlier->judgement.toolchain;
            next.known_at = earlier->judgement.isolation.value_or("");
        }
        return next;
    };
    const auto close = [this, &work](const std::function<Judgement()>& judgement) {
        attempt(work, [&] { keep(judgement(), work); });
    };
    return {.key = work.key, .task = work.task, .language = work.language, .job = job, .close = close};
}

void ClassJudging::keep(Judgement judgement, StudentWork& work,
                        const std::optional<ResultStore::Record>& earlier) const {
    const ResultStore::Record record{.test_keys = fingerprints_[work.task].test_keys,
                                     .judgement = std::move(judgement)};
    if (!earlier || serialise(*earlier) != serialise(record)) {
        store_.save(work.key, record);
    }
    take_result(record.judgement, work);
}

}  // namespace judge
