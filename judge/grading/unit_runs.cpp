#include "judge/grading/unit_runs.hpp"

#include <algorithm>

namespace judge {

UnitReport::UnitReport(const Framework& framework, const sandbox::Run& run) {
    std::vector<Record> records = framework.read(records_in(run));
    if (!records.empty() && records.front().kind == Record::Kind::no_framework) {
        throw_not_installed(framework);
    }
    for (Record& record : records) {
        if (record.name.empty()) {
            skipped_code += record.kind == Record::Kind::loaded ? record.trace : "";
            general = std::move(record);
        } else if (record.kind == Record::Kind::started) {
            started.push_back(record.name);
        } else if (Record& known = finished[record.name];
                   known.kind == Record::Kind::none || known.kind == Record::Kind::passed) {
            known = std::move(record);
        }
    }
}

std::string UnitReport::unfinished() const {
    return started.empty() || finished.contains(started.back()) ? "" : started.back();
}

Observation UnitRuns::outcome_of(const std::string& name, const RunTests& run_tests) {
    std::unique_lock lock(mutex_);
    while (!outcomes_.contains(name)) {
        if (!framework_.runs_many_at_once || suspects_.contains(name)) {
            lock.unlock();
            std::set<std::string> none;
            Outcomes alone = run_together({name}, run_tests, none);
            lock.lock();
            outcomes_.merge(alone);
            continue;
        }
        std::vector<std::string> waiting = {name};
        std::ranges::copy_if(names_, std::back_inserter(waiting), [&](const std::string& other) {
            return other != name && !outcomes_.contains(other) && !suspects_.contains(other);
        });
        outcomes_.merge(run_together(waiting, run_tests, suspects_));
    }
    const Outcome& outcome = outcomes_.at(name);
    return {.run = {outcome.report, memory_file()},
            .record = outcome.record,
            .skipped_code = outcome.skipped_code,
            .ran_again_alone = outcome.ran_again_alone};
}

UnitRuns::Outcomes UnitRuns::run_together(const std::vector<std::string>& names, const RunTests& run_tests,
                                          std::set<std::string>& suspects) const {
    const Observation seen = run_tests(names);
    const UnitReport report(framework_, seen.run);
    const auto outcome = [&](const sandbox::Report& ending, const Record& record) {
        return Outcome{.report = ending,
                       .record = record,
                       .skipped_code = report.skipped_code,
                       .ran_again_alone = seen.ran_again_alone};
    };
    // Each test gets an equal part of the time. What a run prints cannot be traced to one of them.
    const auto parts = static_cast<Duration::rep>(std::max<std::size_t>(report.finished.size(), 1));
    const sandbox::Report part{.cpu = seen.run.cpu / parts,
                               .wall = seen.run.wall / parts,
                               .memory = seen.run.memory,
                               .refusals = seen.run.refusals,
                               .folder = seen.run.folder,
                               .started_warm = seen.run.started_warm};
    const bool failed_at_end = names.size() == 1 && seen.run.ending != sandbox::Ending::exited;
    Outcomes outcomes;
    for (const std::string& name : names) {
        if (const auto record = report.finished.find(name); record != report.finished.end()) {
            outcomes[name] = outcome(failed_at_end ? seen.run : part, record->second);
        }
    }
    if (const std::string last = report.unfinished(); std::ranges::count(names, last) > 0) {
        if (report.started.size() == 1 || names.size() == 1) {
            outcomes[last] = outcome(seen.run, {.kind = Record::Kind::started});
        } else {
            suspects.insert(last);
        }
    } else if (outcomes.empty()) {
        // It failed before any test, and would do so for each.
        for (const std::string& name : names) {
            outcomes[name] = outcome(seen.run, report.general);
        }
    }
    return outcomes;
}

}  // namespace judge
