#include <fcntl.h>
#include <stdio.h>
#include <sys/mman.h>
#include <unistd.h>
int main(void) {
    int again = open("/proc/self/fd/0", O_RDWR);
    if (write(0, "x", 1) == 1 || write(again, "x", 1) == 1 || ftruncate(0, 0) == 0) puts("rewrote it");
    if (mmap(0, 1, PROT_WRITE, MAP_SHARED, 0, 0) != MAP_FAILED) puts("mapped it");
    puts("ok");
}
