// Touches as many megabytes as the input says, gives them back at once, and answers.
#include <stdio.h>
#include <sys/mman.h>
int main(void) {
    size_t megabytes;
    if (scanf("%zu", &megabytes) != 1 || megabytes > 1024) return 1;
    munmap(mmap(0, megabytes << 20, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_POPULATE, -1, 0), megabytes << 20);
    puts("ok");
}
