#include "judge/sandbox/interactive_run.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>

#include "judge/base/errors.hpp"
#include "judge/base/interrupt.hpp"
#include "judge/sandbox/runner_handle.hpp"

namespace judge::sandbox {
namespace {

/// One direction. It takes in a megabyte more than its reader wants, and drops what nobody is left to read.
class RelayPipe {
public:
    RelayPipe(char speaker, Transcript& transcript) : speaker_(speaker), transcript_(transcript) {
        for (const Descriptor* ours : {&source_.reading, &sink_.writing}) {
            checked(::fcntl(ours->get(), F_SETFL, O_NONBLOCK), "set up a pipe");
        }
    }

    [[nodiscard]] int speakers_end() const { return source_.writing.get(); }
    [[nodiscard]] int listeners_end() const { return sink_.reading.get(); }

    void let_go_of_their_ends() {
        source_.writing.close();
        sink_.reading.close();
    }

    [[nodiscard]] pollfd wait_for_words() const {
        return {.fd = waiting_.size() < megabytes(1).count ? source_.reading.get() : -1, .events = POLLIN};
    }
    [[nodiscard]] pollfd wait_for_room() const {
        return {.fd = waiting_.empty() ? -1 : sink_.writing.get(), .events = POLLOUT};
    }

    void take_in() {
        std::array<char, kilobytes(64).count> buffer;
        const ssize_t count = ::read(source_.reading.get(), buffer.data(), buffer.size());
        if (count == 0) {
            source_.reading.close();
        } else if (count > 0 || errno != EAGAIN) {
            const std::string_view words(buffer.data(),
                                         static_cast<std::size_t>(checked(count, "read a program's output")));
            transcript_.add(speaker_, words);
            waiting_ += words;
            pass_on();
        }
    }

    void pass_on() {
        const ssize_t count = ::write(sink_.writing.get(), waiting_.data(), waiting_.size());
        if (count >= 0 || errno != EAGAIN) {
            waiting_.erase(0, count < 0 ? waiting_.size() : static_cast<std::size_t>(count));
        }
    }

    [[nodiscard]] bool is_backed_up() const { return !waiting_.empty(); }
    [[nodiscard]] bool is_spent() const { return !source_.reading.is_open() && waiting_.empty(); }
    [[nodiscard]] bool is_closed() const { return !sink_.writing.is_open(); }
    void close() { sink_.writing.close(); }

private:
    char speaker_;
    Transcript& transcript_;
    Pipe source_ = make_pipe();
    Pipe sink_ = make_pipe();
    std::string waiting_;
};

class Relay {
public:
    Relay(const InteractivePair& pair, RunnerHandle& for_program, RunnerHandle& for_partner)
        : pair_(pair),
          program_{.runner = for_program},
          partner_{.runner = for_partner},
          to_partner_(Transcript::program, pair.transcript),
          to_program_(Transcript::judge, pair.transcript) {}

    InteractiveRun run() {
        start(partner_, pair_.partner, to_partner_, to_program_);
        start(program_, pair_.program, to_program_, to_partner_);
        to_partner_.let_go_of_their_ends();
        to_program_.let_go_of_their_ends();
        const auto deadline =
            Time::now() + RunnerHandle::timeout_for(pair_.program) + RunnerHandle::timeout_for(pair_.partner);
        while (!program_.has_ended || !partner_.has_ended || !to_partner_.is_spent() ||
               !to_program_.is_spent()) {
            throw_if_interrupted();
            if (Time::now() > deadline) {
                throw HostError("a runner stopped answering");
            }
            wait_and_pass_on();
            close_what_is_spent();
        }
        return result_;
    }

private:
    using Time = std::chrono::steady_clock;

    struct Side {
        RunnerHandle& runner;
        Channel control_socket{Descriptor()};
        bool has_ended = false;

        [[nodiscard]] pollfd wait_for_end() const {
            return {.fd = has_ended ? -1 : runner.descriptor(), .events = POLLIN};
        }
    };

    static void start(Side& side, const Command& command, const RelayPipe& hears, const RelayPipe& says) {
        auto [ours, theirs] = Channel::make_pair();
        side.runner.start(command, {hears.listeners_end(), says.speakers_end(), theirs.descriptor()});
        side.control_socket = std::move(ours);
    }

    void wait_and_pass_on() {
        const bool awaits_idleness =
            has_asked_ && !to_partner_.is_closed() && !partner_.has_ended && !partner_is_idle_;
        std::array watched = {
            to_partner_.wait_for_words(),
            to_program_.wait_for_words(),
            to_partner_.wait_for_room(),
            to_program_.wait_for_room(),
            program_.wait_for_end(),
            partner_.wait_for_end(),
            pollfd{.fd = awaits_idleness ? partner_.control_socket.descriptor() : -1, .events = POLLIN}};
        constexpr int milliseconds = 50;
        checked(TEMP_FAILURE_RETRY(::poll(watched.data(), watched.size(), milliseconds)),
                "wait for a program");
        for (const std::size_t index : {0, 1}) {
            RelayPipe& pipe = index == 0 ? to_partner_ : to_program_;
            if (watched[index].revents != 0) {
                pipe.take_in();
                result_.messages += program_.has_ended ? 0 : 1;
            } else if (watched[index + 2].revents != 0) {
                pipe.pass_on();
            }
        }
        if (watched[4].revents != 0) {
            result_.program = program_.runner.finish();
            program_.has_ended = true;
            program_ended_at_ = Time::now();
            result_.program_spoke_ahead = to_partner_.is_backed_up();
        }
        if (watched[5].revents != 0) {
            hear_of_partners_end();
        } else if (char word = 0; watched[6].revents != 0) {
            partner_is_idle_ = ::read(partner_.control_socket.descriptor(), &word, 1) == 1;
        }
    }

    void hear_of_partners_end() {
        result_.partner = partner_.runner.finish();
        partner_.has_ended = true;
        result_.partner_ended_first = !to_partner_.is_closed();
        is_program_wanted_ = pair_.partner_accepts(result_.partner);
        if (!is_program_wanted_) {
            program_.control_socket.close();
        }
    }

    void close_what_is_spent() {
        // A partner that is about to reject should not first set the program babbling at the end of its
        // input.
        constexpr std::chrono::milliseconds time_to_exit(40);
        if (to_program_.is_spent()) {
            partner_silent_since_ = std::min(partner_silent_since_, Time::now());
            if (is_program_wanted_ &&
                (partner_.has_ended || Time::now() - partner_silent_since_ > time_to_exit)) {
                to_program_.close();
            }
        }
        if (!program_.has_ended || partner_.has_ended) {
            return;
        }
        // A flood can leave it minutes of reading, and one that waits by spinning is never idle.
        constexpr std::chrono::seconds longest_wait(3);
        if (!result_.program.succeeded() && Time::now() > program_ended_at_ + longest_wait) {
            partner_.control_socket.close();
            result_.partner_was_stopped = true;
        } else if (to_partner_.is_spent() && (result_.program.succeeded() || partner_is_idle_)) {
            to_partner_.close();
        } else if (to_partner_.is_spent() && !std::exchange(has_asked_, true)) {
            ::send(partner_.control_socket.descriptor(), "?", 1, MSG_NOSIGNAL);
        }
    }

    const InteractivePair& pair_;
    Side program_;
    Side partner_;
    RelayPipe to_partner_;
    RelayPipe to_program_;
    Time::time_point program_ended_at_;
    Time::time_point partner_silent_since_ = Time::time_point::max();
    bool is_program_wanted_ = true;
    bool has_asked_ = false;
    bool partner_is_idle_ = false;
    InteractiveRun result_;
};

}  // namespace

InteractiveRun relay(const InteractivePair& pair, RunnerHandle& for_program, RunnerHandle& for_partner) {
    return Relay(pair, for_program, for_partner).run();
}

}  // namespace judge::sandbox
