#include "judge/course/class_audit.hpp"

#include <fmt/format.h>

#include "judge/course/names.hpp"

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
    Auditor(const Gradebook& book, std::size_t task, Toolbox& tools)
        : book_(book), tools_(tools), audit_{.task = task} {
        std::map<std::string, std::size_t> place_of_key;
        for (std::size_t student = 0; student < book.students.size(); ++student) {
            const Mark& mark = book.students[student].marks[task];
            if (mark.work && mark.has_judgement() && mark.work->verdict == Verdict::accepted) {
                const auto [place, is_new] = place_of_key.emplace(mark.work->key, suspects_.size());
                if (is_new) {
                    suspects_.push_back({.work = &*mark.work});
                }
                suspects_[place->second].students.push_back(student);
            }
        }
        audit_.programs = suspects_.size();
    }

    ClassAudit run(const Budget& budget, const Pace& pace) {
        try {
            if (!suspects_.empty()) {
                search_and_compare(budget, pace);
            }
        } catch (const std::runtime_error& fault) {
            audit_.troubles.emplace_back(fault.what());
        }
        std::ranges::stable_sort(audit_.exposures, std::greater(),
                                 [](const Exposure& each) { return each.students.size(); });
        return std::move(audit_);
    }

private:
    struct Suspect {
        const Work* work = nullptr;
        Students students;
        std::size_t exposures_tried = 0;
        bool is_settled = false;
    };

    void search_and_compare(const Budget& given, const Pace& pace) {
        const Budget budget =
            budget_for_each(given, suspects_.size(), tools_.problem().stress.all.has_value());
        InputSource source(tools_, budget);
        for (Suspect& suspect : suspects_) {
            pace.on_progress("auditing", static_cast<std::size_t>(&suspect - suspects_.data()),
                             suspects_.size());
            examine(suspect, [&](Examiner& examiner) {
                Search search = find_counterexample(tools_, source, examiner, budget, {.jobs = pace.jobs});
                audit_.proven += search.is_proof() ? 1 : 0;
                suspect.is_settled = search.is_proof() || search.found;
                if (search.found) {
                    audit_.exposures.push_back(
                        {.example = std::move(*search.found), .students = suspect.students});
                }
            });
        }
        for (Suspect& suspect : suspects_) {
            if (!suspect.is_settled && suspect.exposures_tried < audit_.exposures.size()) {
                examine(suspect, [](Examiner&) {});
            }
        }
    }

    /// Students make the same mistakes, so the inputs that exposed others come first.
    void examine(Suspect& suspect, const std::function<void(Examiner&)>& otherwise) try {
        const Problem& problem = tools_.problem();
        const Build build = build_submission(tools_.builder(), problem, book_.program_of(*suspect.work));
        if (!build.executable) {
            throw HostError("it no longer compiles");
        }
        Examiner examiner(tools_, *build.executable,
                          limits_for(problem, build.executable->toolchain.language));
        while (suspect.exposures_tried < audit_.exposures.size()) {
            Exposure& exposure = audit_.exposures[suspect.exposures_tried++];
            if (try_on(examiner, exposure.example.trial)) {
                exposure.students.insert(exposure.students.end(), suspect.students.begin(),
                                         suspect.students.end());
                suspect.is_settled = true;
                return;
            }
        }
        otherwise(examiner);
    } catch (const ProblemError&) {
        throw;  // It would be the same for all of them.
    } catch (const std::runtime_error& fault) {
        suspect.is_settled = true;
        audit_.troubles.push_back(
            fmt::format("{}: {}", book_.students[suspect.students.front()].enrolment.id, fault.what()));
    }

    const Gradebook& book_;
    Toolbox& tools_;
    std::vector<Suspect> suspects_;
    ClassAudit audit_;
};

}  // namespace

ClassAudit audit_class(const Gradebook& book, std::size_t task, Toolbox& tools, const Budget& budget,
                       const Pace& pace) {
    return Auditor(book, task, tools).run(budget, pace);
}

void require_auditable(const Problem& problem) {
    if (problem.reference.empty() || problem.generator.empty() ||
        (!problem.stress.all && problem.stress.seeded.empty())) {
        throw InputError(problem.origin,
                         "--audit needs a reference, and a generator that the spec says how to run, as "
                         "'judge stress' does; add them, or leave out --audit");
    }
}

std::string audit_file_stem(const Gradebook& book, const ClassAudit& audit, std::size_t exposure) {
    return fmt::format("audit/{}/audit-{}", as_file_name(book.assignment.tasks[audit.task].problem.id),
                       exposure + 1);
}

}  // namespace judge
