#include <signal.h>
#include <time.h>
int main(void) {
    timer_t bound;
    timer_create(CLOCK_MONOTONIC, &(struct sigevent){.sigev_notify = SIGEV_SIGNAL, .sigev_signo = SIGKILL}, &bound);
    timer_settime(bound, 0, &(struct itimerspec){.it_value.tv_sec = 10}, 0);
    raise(SIGSTOP);
}
