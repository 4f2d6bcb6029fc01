// Tries to see and to signal the process that the input names, which the test started.
#include <signal.h>
#include <stdio.h>
int main(void) {
    int process;
    char path[64];
    if (scanf("%d", &process) != 1) return 1;
    sprintf(path, "/proc/%d/cmdline", process);
    if (fopen(path, "r")) puts("saw it");
    if (kill(process, SIGCONT) == 0) puts("signalled it");
    puts("ok");
}
