#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>
int main(void) {
    for (int i = 0; i < 1500 && mkdir("d", 0700) == 0 && chdir("d") == 0; ++i) {}
    puts("ok");
}
