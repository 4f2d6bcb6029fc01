#include "judge/base/interrupt.hpp"

#include <poll.h>
#include <sys/eventfd.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>

#include "judge/base/errors.hpp"

namespace judge {
namespace {

std::atomic<int> caught_signal = 0;
std::atomic<bool> asked_to_stop = false;

// A signal reaches one thread; this descriptor wakes the others.
int alarm_descriptor = -1;

thread_local const CancellationScope* current_scope = nullptr;

extern "C" void note_interrupt(int signal) {
    const int saved_errno = errno;
    caught_signal = signal;
    ::eventfd_write(alarm_descriptor, 1);
    errno = saved_errno;
}

extern "C" void note_request(int signal) {
    if (asked_to_stop.exchange(true)) {
        note_interrupt(signal);
    }
}

}  // namespace

CancellationScope::CancellationScope(std::stop_token stop)
    : outer_(current_scope),
      stop_(std::move(stop)),
      alarm_(stop_.stop_possible() ? checked(::eventfd(0, EFD_CLOEXEC), "prepare to cancel a job") : -1),
      on_stop_(stop_, [this] { ::eventfd_write(alarm_.get(), 1); }) {
    current_scope = alarm_.is_open() ? this : outer_;
}

CancellationScope::~CancellationScope() {
    current_scope = outer_;
}

std::stop_token CancellationScope::current_token() {
    return current_scope == nullptr ? std::stop_token() : current_scope->stop_;
}

void catch_interrupts() {
    alarm_descriptor = checked(::eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK), "prepare for Ctrl-C");
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        struct sigaction action{};
        ::sigaction(signal, nullptr, &action);
        const bool under_nohup = signal == SIGHUP && action.sa_handler == SIG_IGN;
        if (!under_nohup) {
            action.sa_handler = note_interrupt;
            action.sa_flags = 0;
            ::sigaction(signal, &action, nullptr);
        }
    }
}

void take_as_request_to_stop(std::initializer_list<int> signals) {
    for (const int signal : signals) {
        struct sigaction action{};
        ::sigaction(signal, nullptr, &action);
        if (action.sa_handler != SIG_IGN) {
            action.sa_handler = note_request;
            action.sa_flags = SA_RESTART;  // The work goes on, so no system call may fail for it.
            ::sigaction(signal, &action, nullptr);
        }
    }
}

bool is_asked_to_stop() {
    return asked_to_stop;
}

void pause_for(Duration duration) {
    wait_until_readable(-1, duration);
}

void throw_if_interrupted() {
    if (caught_signal != 0) {
        throw Interrupted();
    }
    if (CancellationScope::current_token().stop_requested()) {
        throw Cancelled();
    }
}

bool wait_until_readable(int descriptor, Duration timeout) {
    std::array watched = {
        pollfd{.fd = descriptor, .events = POLLIN}, pollfd{.fd = alarm_descriptor, .events = POLLIN},
        pollfd{.fd = current_scope == nullptr ? -1 : current_scope->alarm_.get(), .events = POLLIN}};
    const auto milliseconds = static_cast<int>(std::chrono::ceil<std::chrono::milliseconds>(timeout).count());
    const long ready = TEMP_FAILURE_RETRY(::poll(watched.data(), watched.size(), milliseconds));
    throw_if_interrupted();
    return checked(ready, "wait for a process") > 0;
}

void die_if_interrupted() {
    if (const int signal = caught_signal; signal != 0) {
        std::signal(signal, SIG_DFL);
        std::raise(signal);
    }
}

}  // namespace judge
