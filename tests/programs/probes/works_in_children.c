// Works for 0.8 s in children that are never reaped, or itself if it may not fork.
#include <signal.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>
int main(void) {
    if (getchar() == 'i') signal(SIGCHLD, SIG_IGN);
    for (int i = 0; i < 4; ++i) {
        int done[2];
        char nothing;
        if (pipe(done)) return 1;
        pid_t child = fork();
        if (child <= 0) for (clock_t end = clock() + CLOCKS_PER_SEC / 5; clock() < end;) {}
        if (child == 0) _exit(0);
        close(done[1]);
        if (read(done[0], &nothing, 1)) return 1;
    }
    puts("ok");
}
