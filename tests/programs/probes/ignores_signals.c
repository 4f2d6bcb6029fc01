#include <signal.h>
#include <time.h>
int main(void) {
    for (int number = 1; number < 32; ++number) signal(number, SIG_IGN);
    for (time_t end = time(0) + 10; time(0) < end;) {}
}
