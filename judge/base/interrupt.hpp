// Ctrl-C and its kin unwind the stack, so that programs are ended and scratch files removed.
#pragma once

#include <functional>
#include <initializer_list>
#include <stop_token>

#include "judge/base/descriptor.hpp"
#include "judge/base/units.hpp"

namespace judge {

/// Not a std::exception, so that no handler mistakes it for a fault and reports JE.
struct Interrupted {};

/// Only one job was stopped, and the program goes on.
struct Cancelled : Interrupted {};

/// While this lives, a request on `stop` makes the functions below throw Cancelled, on this thread only.
class CancellationScope {
public:
    explicit CancellationScope(std::stop_token stop);
    CancellationScope(const CancellationScope&) = delete;
    CancellationScope& operator=(const CancellationScope&) = delete;
    ~CancellationScope();

    /// For the threads that this thread starts.
    static std::stop_token current_token();

private:
    friend bool wait_until_readable(int descriptor, Duration timeout);

    const CancellationScope* outer_;
    std::stop_token stop_;
    Descriptor alarm_;  ///< Becomes readable on the request, to end a wait.
    std::stop_callback<std::function<void()>> on_stop_;
};

/// From now on SIGINT, SIGTERM and SIGHUP make the functions below throw Interrupted.
void catch_interrupts();

/// From now on the first of these signals only makes is_asked_to_stop() true.
void take_as_request_to_stop(std::initializer_list<int> signals);
bool is_asked_to_stop();

void throw_if_interrupted();

/// Sleeps, unless it is interrupted.
void pause_for(Duration duration);

/// Waits until `descriptor` can be read or is closed. Returns false if `timeout` ran out first.
bool wait_until_readable(int descriptor, Duration timeout);

/// If a signal was caught, dies of it, as the shell expects.
void die_if_interrupted();

}  // namespace judge
