#include "judge/course/class_audit.hpp"

#include <fmt/format.h>

#include <span>

#include "judge/authoring/plain_features.hpp"
#include "judge/lms/names.hpp"

namespace judge {
namespace {

using namespace std::chrono_literals;

Budget budget_for_each(Budget budget, std::size_t programs, bool inputs_are_listed) {
    if (budget.is_open()) {
        const Duration share = Duration(10min) / static_cast<std::int64_t>(programs);
        budget.time = std::clamp<Duration>(share, 200ms, inputs_are_listed ? Duration(10min) : Duration(10s));
    }
    return budget;
}

class Auditor {
public:
    Auditor(const Gradebook& book, const ClassResults& results, std::size_t task)
        : results_(results), problem_(results.problems()[task]), audit_{.task = task} {
        std::map<std::string, std::size_t> place_of_key;
        for (std::size_t student = 0; student < book.students.size(); ++student) {
            const ProblemScore& outcome = book.students[student].scores[task];
            if (outcome.work && outcome.has_judgement() && outcome.work->verdict == Verdict::accepted) {
                const auto [place, is_new] = place_of_key.emplace(outcome.work->key, accepted_.size());
                if (is_new) {
                    accepted_.push_back({.work = &*outcome.work});
                }
                accepted_[place->second].students.push_back(book.students[student].enrolment.id);
            }
        }
        audit_.programs = accepted_.size();
    }

    ClassAudit run(const Budget& budget, const JobPool& pool) {
        try {
            if (!accepted_.empty()) {
                search_and_compare(budget, pool);
            }
        } catch (const std::runtime_error& fault) {
            audit_.troubles.emplace_back(fault.what());
        }
        std::ranges::stable_sort(audit_.missed_inputs, std::greater(),
                                 [](const MissedInput& each) { return each.students.size(); });
        return std::move(audit_);
    }

private:
    struct AcceptedProgram {
        const StudentWork* work = nullptr;
        std::vector<std::string> students;
        std::size_t missed_inputs_tried = 0;
        bool is_settled = false;
    };

    void search_and_compare(const Budget& given, const JobPool& pool) {
        const Budget budget =
            budget_for_each(given, accepted_.size(), problem_.problem().stress.all.has_value());
        InputSource source(problem_.programs(), budget);
        for (AcceptedProgram& candidate : accepted_) {
            pool.on_progress("auditing", static_cast<std::size_t>(&candidate - accepted_.data()),
                             accepted_.size());
            inspect(candidate, {.source = &source, .budget = budget, .pool = {.jobs = pool.jobs}});
        }
        for (AcceptedProgram& candidate : accepted_) {
            if (!candidate.is_settled && candidate.missed_inputs_tried < audit_.missed_inputs.size()) {
                inspect(candidate, {});
            }
        }
    }

    /// Students make the same mistakes, so the inputs that exposed others come first.
    void inspect(AcceptedProgram& candidate, SearchPlan plan) try {
        std::vector<MissedInput>& missed = audit_.missed_inputs;
        const std::size_t first_new = std::exchange(candidate.missed_inputs_tried, missed.size());
        std::ranges::transform(std::span(missed).subspan(first_new), std::back_inserter(plan.known),
                               &MissedInput::example);
        auto [judgement, search] = search_for_failure(problem_, results_.program_of(*candidate.work), plan);
        throw_if_judge_error(judgement);
        if (judgement.verdict == Verdict::compile_error) {
            throw HostError("it no longer compiles");
        }
        audit_.proven += search.is_proof() ? 1 : 0;
        candidate.is_settled = search.is_proof() || search.found;
        if (search.known) {
            std::vector<std::string>& students = missed[first_new + *search.known].students;
            students.insert(students.end(), candidate.students.begin(), candidate.students.end());
        } else if (search.found) {
            missed.push_back({.example = std::move(*search.found),
                              .limits = judgement.limits,
                              .students = candidate.students});
        }
    } catch (const ProblemError&) {
        throw;  // It would be the same for all of them.
    } catch (const std::runtime_error& fault) {
        candidate.is_settled = true;
        audit_.troubles.push_back(fmt::format("{}: {}", candidate.students.front(), fault.what()));
    }

    const ClassResults& results_;
    const PreparedProblem& problem_;
    std::vector<AcceptedProgram> accepted_;
    ClassAudit audit_;
};

}  // namespace

ClassAudit audit_class(const Gradebook& book, const ClassResults& results, std::size_t task,
                       const Budget& budget, const JobPool& pool) {
    return Auditor(book, results, task).run(budget, pool);
}

void require_auditable(const Problem& problem) {
    require_plain_inputs(problem, "--audit");
    if (problem.reference.empty() || problem.generator.empty() ||
        (!problem.stress.all && problem.stress.seeded.empty())) {
        throw InputError(problem.origin,
                         "--audit needs a reference solution and a generator with 'args', just like 'judge "
                         "stress'; add them, or leave out --audit");
    }
}

std::string audit_file_stem(const Gradebook& book, const ClassAudit& audit, std::size_t missed_input) {
    return fmt::format("audit/{}/audit-{}", as_file_name(book.assignment.tasks[audit.task].problem.id),
                       missed_input + 1);
}

}  // namespace judge
