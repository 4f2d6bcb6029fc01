#include <stdio.h>
#include <unistd.h>
int main(void) {
    for (int i = 0; i < 100; ++i) if (fork() == 0) { sleep(10); _exit(0); }
    puts("ok");
}
