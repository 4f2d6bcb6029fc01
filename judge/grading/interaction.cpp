#include "judge/grading/interaction.hpp"

#include <fmt/format.h>

#include <csignal>

#include "judge/base/errors.hpp"
#include "judge/grading/checker_call.hpp"

namespace judge {
namespace {

class Passes {
public:
    Passes(const ProblemPrograms& programs, sandbox::Command submission, const TestData& data,
           sandbox::Concurrency concurrency)
        : programs_(programs),
          submission_(std::move(submission)),
          data_(data),
          concurrency_(concurrency),
          comparison_(programs.problem().comparison_for(data.options)),
          call_(programs.built(leading_program()), comparison_, data) {}

    Interaction run() {
        Descriptor next;
        for (std::size_t pass = 1;; ++pass) {
            const Descriptor& input = pass == 1 ? data_.input : next;
            const sandbox::Report report =
                comparison_.interactor.empty() ? run_alone(input) : interact(input);
            add(report);
            if (!report.succeeded() || !result_.check.is_accepted || comparison_.most_passes == 1) {
                break;
            }
            next = call_.take(CheckerCall::next_pass);
            if (!next.is_open()) {
                break;
            }
            if (pass == comparison_.most_passes) {
                throw ProblemError(
                    leading_program(),
                    fmt::format("{} asks for more than {} passes on {}; fix it, or allow more passes",
                                display_path(leading_program()), pass, data_.name));
            }
            transcript_.add_rule();
        }
        result_.run.output = memory_file(transcript_.text());
        return std::move(result_);
    }

    /// How much of the last pass's wall time may have gone to the interactor and to passing messages.
    [[nodiscard]] Duration time_of_others() const { return time_of_others_; }

private:
    [[nodiscard]] const fs::path& leading_program() const {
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
        const sandbox::Run run = programs_.builder().sandbox().run(submission_, input, concurrency_);
        transcript_.add(Transcript::judge, input.read_at(0, megabytes(1).count));
        transcript_.add(Transcript::program, run.output.read_at(0, megabytes(1).count));
        result_.run.ran_concurrently |= run.ran_concurrently;
        if (run.succeeded()) {
            result_.check = call_.check(input, run.output);
        }
        return run;
    }

    sandbox::Report interact(const Descriptor& input) {
        sandbox::Command interactor = call_.start_interacting(input);
        // It must outlast the program, whose timeout a deadlock is.
        interactor.limits.wall += submission_.limits.wall * sandbox::longest_stretch;
        const sandbox::InteractiveRun exchange = programs_.builder().sandbox().run_interactive(
            {.program = submission_,
             .partner = interactor,
             .partner_accepts = [&](const sandbox::Report& report) { return call_.accepts(report); },
             .transcript = transcript_},
            concurrency_);
        constexpr Duration for_each_message = std::chrono::microseconds(50);
        time_of_others_ =
            exchange.program_spoke_ahead
                ? Duration()
                : exchange.partner.cpu + for_each_message * static_cast<std::int64_t>(exchange.messages);
        result_.run.ran_concurrently |= exchange.ran_concurrently;
        if (exchange.partner_was_stopped) {
            return exchange.program;
        }
        result_.check = call_.conclude({exchange.partner, memory_file()});

        sandbox::Report report = exchange.program;
        if (!result_.check.is_accepted && exchange.partner_ended_first) {
            report.ending = sandbox::Ending::exited;
            report.status = 0;
            report.cpu = std::min(report.cpu, submission_.limits.cpu);
        } else if (result_.check.is_accepted && report.succeeded() && !comparison_.program.empty()) {
            const Descriptor log = call_.take(CheckerCall::testlib_log);
            const double interactors_share = result_.check.remarks.share;
            result_.check =
                log.is_open() ? programs_.check(data_, log) : programs_.check(data_, memory_file());
            result_.check.remarks.share *= interactors_share;
        }
        return report;
    }

    const ProblemPrograms& programs_;
    sandbox::Command submission_;
    const TestData& data_;
    sandbox::Concurrency concurrency_;
    Comparison comparison_;
    CheckerCall call_;
    Transcript transcript_;
    Interaction result_;
    Duration time_of_others_{};
};

/// Time spent waiting for the interactor is not the program's. It is known only afterwards, so a run that it
/// may have cost its wall limit is made again with more.
Interaction run_with_enough_time(const ProblemPrograms& programs, sandbox::Command submission,
                                 const TestData& data, sandbox::Concurrency concurrency) {
    constexpr int stretch = 5;
    Passes passes(programs, submission, data, concurrency);
    Interaction interaction = passes.run();
    if (interaction.run.ending != sandbox::Ending::wall_limit ||
        passes.time_of_others() < submission.limits.wall / stretch) {
        return interaction;
    }
    submission.limits.wall *= stretch;
    return Passes(programs, submission, data, concurrency).run();
}

}  // namespace

Interaction run_interaction(const ProblemPrograms& programs, const sandbox::Command& submission,
                            const TestData& data, sandbox::Concurrency concurrency) {
    // As for any run, a fault of the sandbox's own or a kill from outside gets a second try.
    try {
        Interaction interaction = run_with_enough_time(programs, submission, data, concurrency);
        if (interaction.run.ending != sandbox::Ending::signalled || interaction.run.status != SIGKILL) {
            return interaction;
        }
    } catch (const ProblemError&) {
        throw;
    } catch (const HostError&) {
        return run_with_enough_time(programs, submission, data, concurrency);
    }
    return run_with_enough_time(programs, submission, data, concurrency);
}

}  // namespace judge
