#include "judge/course/class_judging.hpp"

#include <algorithm>
#include <ranges>

#include "judge/base/serial.hpp"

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
}

bool is_lasting_compile_error(const Judgement& judgement) {
    return judgement.verdict == Verdict::compile_error && !judgement.compiler_was_stopped;
}

}  // namespace

ClassJudging::ClassJudging(Builder& builder, const Assignment& assignment, const ProgramFinder& finder,
                           const ResultStore& store)
    : builder_(builder), assignment_(assignment), finder_(finder), store_(store) {
    for (const Task& task : assignment.tasks) {
        fingerprints_.push_back(fingerprint_of(task.problem));
        toolboxes_.emplace_back(builder, task.problem);
    }
}

std::size_t ClassJudging::judge_all(std::vector<Work>& works, const Pace& pace) {
    std::map<std::string, Work*> first_with_key;
    for (Work& work : works) {
        if (work.state == Work::State::ready) {
            give_key(work);
            first_with_key.emplace(work.key, &work);
        }
    }
    first_with_key.erase("");

    // In the order of their keys, which mixes the languages, so that the time left is a fair estimate.
    std::vector<Work*> pending;
    std::ranges::copy(first_with_key | std::views::values, std::back_inserter(pending));
    pace.for_each("looking for changes", pending.size(), [&](std::size_t index) {
        if (judge_one(*pending[index], nullptr)) {
            pending[index] = nullptr;
        }
    });
    std::erase(pending, nullptr);

    std::atomic<std::size_t> started = 0;
    std::atomic<std::size_t> idle_jobs = pace.jobs - std::min(pace.jobs, pending.size());
    pace.for_each("judging", pending.size(), [&](std::size_t index) {
        ++started;
        judge_one(*pending[index], &idle_jobs);
        // A slow program at the end gets the whole machine.
        idle_jobs += started == pending.size() ? 1 : 0;
    });

    for (Work& work : works) {
        if (work.state == Work::State::ready) {
            const Work& twin = *first_with_key.at(work.key);
            std::tie(work.state, work.trouble, work.verdict, work.diagnosis, work.compiler_was_stopped,
                     work.share, work.key) = std::tie(twin.state, twin.trouble, twin.verdict, twin.diagnosis,
                                                      twin.compiler_was_stopped, twin.share, twin.key);
        }
    }
    return pending.size();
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

std::map<std::string, std::string> ClassJudging::toolchain_versions() const {
    std::map<std::string, std::string> versions;
    for (const auto& [language, toolchain] : toolchains_) {
        versions[language] = version_of(toolchain);
    }
    return versions;
}

void ClassJudging::give_key(Work& work) try {
    const Problem& problem = assignment_.tasks[work.task].problem;
    const Language& language = builder_.languages().named(work.language);
    if (!toolchains_.contains(language.id)) {
        toolchains_.emplace(language.id, builder_.toolchain_for(language));
    }
    std::vector<std::string> conditions = {work.digest,
                                           fingerprints_[work.task].rules,
                                           std::string(name_of(builder_.sandbox().level())),
                                           toolchains_.at(language.id).identity,
                                           serialise(limits_for(problem, language)),
                                           serialise(language.files)};
    for (const std::vector<std::string>& words :
         {problem.rules_for(language.id).flags.value_or(language.flags), language.link_flags,
          language.compile, language.run, language.environment, language.reads, language.out_of_memory}) {
        conditions.push_back(serialise(words));
    }
    work.key = store_.key_for(conditions);
} catch (const MissingToolchain& fault) {
    work.state = Work::State::no_toolchain;
    work.trouble = fault.what();
} catch (const std::exception& fault) {
    work.state = Work::State::failed;
    work.trouble = fault.what();
}

bool ClassJudging::judge_one(Work& work, std::atomic<std::size_t>* idle_jobs) try {
    const Problem& problem = assignment_.tasks[work.task].problem;
    const Fingerprint& fingerprint = fingerprints_[work.task];
    const std::optional<ResultStore::Record> earlier = store_.load(work.key);
    const bool failed_to_compile = earlier && is_lasting_compile_error(earlier->judgement);
    const JudgingOptions options{
        .idle_jobs = idle_jobs,
        .known = earlier ? still_true(*earlier, problem, fingerprint) : KnownResults(),
        .locates_crash = true};
    if (idle_jobs == nullptr && !failed_to_compile && !settles(options.known, problem)) {
        return false;
    }

    const Program program = finder_.program_of(work);
    ResultStore::Record record{.test_keys = fingerprint.test_keys};
    if (earlier && failed_to_compile) {
        record.judgement =
            unjudged(problem, program, builder_.languages().named(work.language), earlier->judgement.message);
        record.judgement.isolation = earlier->judgement.isolation;
        record.judgement.verdict = Verdict::compile_error;
        record.judgement.score = 0;
    } else {
        record.judgement = judge_submission(toolboxes_[work.task], problem, program, options);
    }
    if (!earlier || serialise(*earlier) != serialise(record)) {
        store_.save(work.key, record);
    }
    take_result(record.judgement, work);
    return true;
} catch (const std::exception& fault) {
    work.state = Work::State::failed;
    work.trouble = fault.what();
    work.key.clear();
    return true;
}

}  // namespace judge
