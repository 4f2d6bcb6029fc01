#include "judge/course/class_judging.hpp"

#include <algorithm>
#include <ranges>

#include "judge/base/serial.hpp"
#include "judge/languages/authors_program.hpp"

namespace judge {
namespace {

void take_result(const Judgement& judgement, Work& work) {
    work.state = judgement.score ? Work::State::judged : Work::State::failed;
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
void attempt(Work& work, const std::function<void()>& step) try {
    step();
} catch (const std::exception& fault) {
    const bool lacks_toolchain = dynamic_cast<const MissingToolchain*>(&fault) != nullptr;
    work.state = lacks_toolchain ? Work::State::no_toolchain : Work::State::failed;
    work.trouble = fault.what();
    work.key.clear();
}

}  // namespace

ClassJudging::ClassJudging(Venue& venue, std::deque<Toolbox>& toolboxes, const ProgramFinder& finder,
                           const ResultStore& store)
    : venue_(venue), toolboxes_(toolboxes), finder_(finder), store_(store) {
    for (const Toolbox& tools : toolboxes) {
        fingerprints_.push_back(fingerprint_of(tools.problem()));
        tool_conditions_.push_back(conditions_of_tools(tools));
    }
}

std::size_t ClassJudging::judge_all(std::vector<Work>& works, const Pace& pace) {
    std::map<std::string, Work*> first_with_key;
    for (Work& work : works) {
        if (work.state == Work::State::ready) {
            attempt(work, [&] { give_key(work); });
            first_with_key.emplace(work.key, &work);
        }
    }
    first_with_key.erase("");

    // In the order of their keys, which mixes the languages, so that the time left is a fair estimate.
    std::vector<Work*> distinct;
    std::ranges::copy(first_with_key | std::views::values, std::back_inserter(distinct));
    pace.for_each("looking for changes", distinct.size(), [&](std::size_t index) {
        attempt(*distinct[index], [&] { settle_from_store(*distinct[index]); });
    });
    std::erase_if(distinct, [](const Work* work) { return work->state != Work::State::ready; });
    std::vector<Case> cases;
    std::ranges::transform(distinct, std::back_inserter(cases), [&](Work* work) { return case_for(*work); });
    venue_.hear(cases, pace);

    for (Work& work : works) {
        if (work.state == Work::State::ready) {
            result_in(work) = result_in(std::as_const(*first_with_key.at(work.key)));
        }
    }
    return static_cast<std::size_t>(
        std::ranges::count_if(distinct, [](const Work* work) { return !work->key.empty(); }));
}

Judgement ClassJudging::judgement_of(const Work& work) const {
    std::optional<ResultStore::Record> record = store_.load(work.key);
    if (!record) {
        throw HostError("a result that was just saved cannot be read back; check the disk, and grade again");
    }
    // Its twins may have needed other repairs.
    record->judgement.notes = work.notes;
    return std::move(record->judgement);
}

const Language& ClassJudging::language_of(const Work& work) const {
    return toolboxes_[work.task].builder().languages().named(work.language);
}

std::string ClassJudging::conditions_of(const Language& language, const Problem& problem) {
    return serialise(std::vector{venue_.conditions_for(language), language.definition(),
                                 serialise(problem.rules_for(language.id).flags)});
}

std::string ClassJudging::conditions_of_tools(const Toolbox& tools) {
    const LanguageTable& table = tools.builder().languages();
    std::string conditions = serialise(tools.problem().limits.for_tools);
    for (const std::string& id : languages_for_judging(tools.problem(), table)) {
        try {
            conditions += conditions_of(table.named(id), tools.problem());
        } catch (const HostError&) {
            conditions += id;  // Judging will say that it is missing.
        }
    }
    return conditions;
}

void ClassJudging::give_key(Work& work) {
    const Problem& problem = problem_of(work);
    const Language& language = language_of(work);
    work.key = store_.key_for({work.digest, fingerprints_[work.task].rules, tool_conditions_[work.task],
                               conditions_of(language, problem), serialise(limits_for(problem, language))});
}

void ClassJudging::settle_from_store(Work& work) {
    const std::optional<ResultStore::Record> earlier = store_.load(work.key);
    if (!earlier || !venue_.stands_by(earlier->judgement)) {
        return;
    }
    const Problem& problem = problem_of(work);
    const Judgement& old = earlier->judgement;
    const JudgingOptions options{.known = still_true(*earlier, problem, fingerprints_[work.task])};
    Judgement judgement;
    if (is_lasting_compile_error(old)) {
        judgement = unjudged(problem, finder_.program_of(work), language_of(work), old.message);
        judgement.verdict = Verdict::compile_error;
        judgement.score = 0;
    } else if (settles(options.known, problem)) {
        judgement = judge_submission(toolboxes_[work.task], problem, finder_.program_of(work), options);
    } else {
        return;
    }
    judgement.isolation = old.isolation;
    judgement.worker = old.worker;
    judgement.toolchain = old.toolchain;
    keep(std::move(judgement), work, earlier);
}

Case ClassJudging::case_for(Work& work) {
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

void ClassJudging::keep(Judgement judgement, Work& work,
                        const std::optional<ResultStore::Record>& earlier) const {
    const ResultStore::Record record{.test_keys = fingerprints_[work.task].test_keys,
                                     .judgement = std::move(judgement)};
    if (!earlier || serialise(*earlier) != serialise(record)) {
        store_.save(work.key, record);
    }
    take_result(record.judgement, work);
}

}  // namespace judge
