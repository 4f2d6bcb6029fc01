// Reading one page in every 2 MB costs 200 MB of page tables, and no resident memory.
#include <stdio.h>
#include <sys/mman.h>
#include <unistd.h>
int main(void) {
    const size_t size = (size_t)100 << 30;
    volatile char* area = mmap(0, size, PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    for (size_t at = 0; at < size; at += 2 << 20) (void)area[at];
    sleep(1);
    puts("ok");
}
