#include "judge/grading/dialogue.hpp"

#include <fmt/format.h>

#include <csignal>

#include "judge/base/errors.hpp"
#include "judge/grading/checker_call.hpp"

namespace judge {
namespace {

class Passes {
public:
    Passes(Toolbox& tools, sandbox::Command submission, const Question& question, sandbox::Company company)
        : tools_(tools),
          submission_(std::move(submission)),
          question_(question),
          company_(company),
          comparison_(tools.problem().comparison_for(question.setting)),
          call_(tools.built(conductor()), comparison_, question) {}

    Dialogue run() {
        Descriptor next;
        for (std::size_t pass = 1;; ++pass) {
            const Descriptor& input = pass == 1 ? question_.input : next;
            const sandbox::Report report =
                comparison_.interactor.empty() ? run_alone(input) : interact(input);
            add(report);
            if (!report.succeeded() || !result_.ruling.is_accepted || comparison_.most_passes == 1) {
                break;
            }
            next = call_.take(CheckerCall::next_pass);
            if (!next.is_open()) {
                break;
            }
            if (pass == comparison_.most_passes) {
                throw ProblemError(
                    conductor(), fmt::format("{} asks for more than {} passes on {}; mend it, or allow more",
                                             display_path(conductor()), pass, question_.name));
            }
            transcript_.add_rule();
        }
        result_.run.output = memory_file(transcript_.text());
        return std::move(result_);
    }

    /// How much of the last pass's wall time may have gone to the interactor and to passing messages.
    [[nodiscard]] Duration time_of_others() const { return time_of_others_; }

private:
    [[nodiscard]] const fs::path& conductor() const {
        return comparison_.interactor.empty() ? comparison_.program : comparison_.interactor;
    }

    void add(const sandbox::Report& pass) {
        sandbox::Report& whole = result_.run;
        whole = {.ending = pass.ending,
                 .status = pass.status,
                 .cpu = std::max(whole.cpu, pass.cpu),
                 .wall = std::max(whole.wall, pass.wall),
                 .memory = std::max(whole.memory, pass.memory),
                 .errors = pass.errors};
    }

    sandbox::Report run_alone(const Descriptor& input) {
        const sandbox::Run run = tools_.builder().sandbox().run(submission_, input, company_);
        transcript_.add(Transcript::judge, input.read_at(0, megabytes(1).count));
        transcript_.add(Transcript::program, run.output.read_at(0, megabytes(1).count));
        result_.run.had_company |= run.had_company;
        if (run.succeeded()) {
            result_.ruling = call_.check(input, run.output);
        }
        return run;
    }

    sandbox::Report interact(const Descriptor& input) {
        sandbox::Command interactor = call_.start_interacting(input);
        // It must outlast the program, whose timeout a deadlock is.
        interactor.limits.wall += submission_.limits.wall * sandbox::longest_stretch;
        const sandbox::Conversation talk = tools_.builder().sandbox().converse(
            {.program = submission_,
             .partner = interactor,
             .partner_accepts = [&](const sandbox::Report& report) { return call_.accepts(report); },
             .transcript = transcript_},
            company_);
        constexpr Duration for_each_message = std::chrono::microseconds(50);
        time_of_others_ =
            talk.program_spoke_ahead
                ? Duration()
                : talk.partner.cpu + for_each_message * static_cast<std::int64_t>(talk.messages);
        result_.run.had_company |= talk.had_company;
        if (talk.partner_was_stopped) {
            return talk.program;
        }
        result_.ruling = call_.conclude({talk.partner, memory_file()});

        sandbox::Report report = talk.program;
        if (!result_.ruling.is_accepted && talk.partner_ended_first) {
            report.ending = sandbox::Ending::exited;
            report.status = 0;
            report.cpu = std::min(report.cpu, submission_.limits.cpu);
        } else if (result_.ruling.is_accepted && report.succeeded() && !comparison_.program.empty()) {
            const Descriptor log = call_.take(CheckerCall::testlib_log);
            const double interactors_share = result_.ruling.remarks.share;
            result_.ruling =
                log.is_open() ? tools_.check(question_, log) : tools_.check(question_, memory_file());
            result_.ruling.remarks.share *= interactors_share;
        }
        return report;
    }

    Toolbox& tools_;
    sandbox::Command submission_;
    const Question& question_;
    sandbox::Company company_;
    Comparison comparison_;
    CheckerCall call_;
    Transcript transcript_;
    Dialogue result_;
    Duration time_of_others_{};
};

/// Time spent waiting for the interactor is not the program's. It is known only afterwards, so a run that it
/// may have cost its wall limit is made again with more.
Dialogue hold_with_enough_time(Toolbox& tools, sandbox::Command submission, const Question& question,
                               sandbox::Company company) {
    constexpr int stretch = 5;
    Passes passes(tools, submission, question, company);
    Dialogue dialogue = passes.run();
    if (dialogue.run.ending != sandbox::Ending::wall_limit ||
        passes.time_of_others() < submission.limits.wall / stretch) {
        return dialogue;
    }
    submission.limits.wall *= stretch;
    return Passes(tools, submission, question, company).run();
}

}  // namespace

Dialogue hold_dialogue(Toolbox& tools, const sandbox::Command& submission, const Question& question,
                       sandbox::Company company) {
    // As for any run, a fault of the sandbox's own or a kill from outside gets a second try.
    try {
        Dialogue dialogue = hold_with_enough_time(tools, submission, question, company);
        if (dialogue.run.ending != sandbox::Ending::signalled || dialogue.run.status != SIGKILL) {
            return dialogue;
        }
    } catch (const ProblemError&) {
        throw;
    } catch (const HostError&) {
        return hold_with_enough_time(tools, submission, question, company);
    }
    return hold_with_enough_time(tools, submission, question, company);
}

}  // namespace judge
