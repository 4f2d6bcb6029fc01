// 160 MB in all, in four children, or itself if it may not fork.
#include <stdio.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>
int main(void) {
    for (int i = 0; i < 4; ++i) {
        pid_t child = fork();
        if (child <= 0) mmap(0, 40 << 20, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_POPULATE, -1, 0);
        if (child == 0) { sleep(2); _exit(0); }
    }
    while (wait(0) > 0) {}
    puts("ok");
}
