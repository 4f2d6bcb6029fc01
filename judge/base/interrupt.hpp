// Ctrl-C and its kin unwind the stack, so that programs are ended and scratch files removed.
#pragma once

#include "judge/base/units.hpp"

namespace judge {

/// Not a std::exception, so that no handler mistakes it for a fault and reports JE.
struct Interrupted {};

/// From now on SIGINT, SIGTERM and SIGHUP make the two functions below throw Interrupted.
void catch_interrupts();

/// From now on the first SIGTERM only makes is_asked_to_stop() true.
void take_sigterm_as_request();
bool is_asked_to_stop();

void throw_if_interrupted();

/// Sleeps, unless it is interrupted.
void pause_for(Duration duration);

/// Waits until `descriptor` can be read or is closed. Returns false if `timeout` ran out first.
bool wait_until_readable(int descriptor, Duration timeout);

/// If a signal was caught, dies of it, as the shell expects.
void die_if_interrupted();

}  // namespace judge
