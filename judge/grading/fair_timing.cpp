#include "judge/grading/fair_timing.hpp"

namespace judge {
namespace {

bool timed_out(const sandbox::Report& report) {
    return report.ending == sandbox::Ending::cpu_limit || report.ending == sandbox::Ending::wall_limit;
}

}  // namespace

FairTiming::Outcome FairTiming::run(const sandbox::Command& command, const Descriptor& input) {
    sandbox::Run first = sandbox_.run(command, input);
    if (!deserves_another(first)) {
        confirmed_ += timed_out(first) && !first.had_company ? 1 : 0;
        return {.run = std::move(first)};
    }
    sandbox::Run second = sandbox_.run(command, input, sandbox::Company::none);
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
    return timed_out(run) && run.had_company && in_doubt;
}

}  // namespace judge
