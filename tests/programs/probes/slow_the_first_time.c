// Spins unless the file that the input names exists, which it makes.
#include <fcntl.h>
#include <stdio.h>
#include <time.h>
int main(void) {
    char path[4096];
    if (scanf("%4095s", path) != 1) return 1;
    if (open(path, O_CREAT | O_EXCL, 0600) >= 0) for (time_t end = time(0) + 10; time(0) < end;) {}
    puts("ok");
}
