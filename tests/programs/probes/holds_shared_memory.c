// Fills 160 MB of shared memory, and keeps little of it resident.
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>
int main(void) {
    for (int i = 0; i < 160; ++i) {
        char* area = mmap(0, 1 << 20, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
        if (area == MAP_FAILED) return sleep(1) + 1;
        memset(area, 1, 1 << 20);
        madvise(area, 1 << 20, MADV_DONTNEED);
    }
    puts("ok");
}
