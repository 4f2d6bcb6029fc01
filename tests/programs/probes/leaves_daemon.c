#include <stdio.h>
#include <unistd.h>
int main(void) {
    if (fork() == 0) {
        setsid();
        if (fork() == 0) sleep(10);
        _exit(0);
    }
    usleep(20000);
    puts("ok");
}
