#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
int main(void) {
    puts("ok");
    fflush(stdout);
    switch (getchar()) {
        case 'a': abort();
        case 's': return *(volatile int*)0;
        case 'k': raise(SIGKILL);
    }
    return 9;
}
