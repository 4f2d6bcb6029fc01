#include "judge/grading/fair_timing.hpp"

namespace judge {
namespace {

bool timed_out(const sandbox::Report& report) {
    return report.ending == sandbox::Ending::cpu_limit || report.ending == sandbox::Ending::wall_limit;
}

/// With our other jobs, or with whatever else kept it waiting for a processor half of the time.
bool shared_the_machine(const sandbox::Run& run) {
    return run.ran_concurrently || (run.ending == sandbox::Ending::cpu_limit && run.wall > 2 * run.cpu);
}

}  // namespace

FairTiming::Outcome FairTiming::run(const std::function<sandbox::Run(sandbox::Concurrency)>& run_once) {
    sandbox::Run first = run_once(sandbox::Concurrency::shared);
    if (!deserves_another(first)) {
        confirmed_ += timed_out(first) && !shared_the_machine(first) ? 1 : 0;
        return {.run = std::move(first)};
    }
    sandbox::Run second = run_once(sandbox::Concurrency::exclusive);
    if (timed_out(second)) {
        ++confirmed_;
    } else {
        overturned_ = true;
    }
    return {.run = std::move(second), .ran_again_alone = true};
}

bool FairTiming::deserves_another(const sandbox::Run& run) const {
    if (run.ending == sandbox::Ending::starved) {
        return true;
    }
    const bool finished_by_itself = run.status == 0;
    const bool in_doubt = finished_by_itself || overturned_ || confirmed_ < confirmations_needed;
    return timed_out(run) && shared_the_machine(run) && in_doubt;
}

}  // namespace judge
