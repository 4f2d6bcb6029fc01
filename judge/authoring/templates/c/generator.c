// Usage: generator COUNT SEED. The same arguments must always give the same input.
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char** argv) {
    if (argc != 3) {
        fputs("usage: generator COUNT SEED\n", stderr);
        return 1;
    }
    const int count = atoi(argv[1]);
    // rand() differs from one system to the next.
    uint64_t state = strtoull(argv[2], NULL, 10);
    printf("%d\n", count);
    for (int i = 1; i <= count; ++i) {
        state = state * 6364136223846793005U + 1442695040888963407U;
        printf("%d%c", (int)((state >> 33) % 2001) - 1000, i < count ? ' ' : '\n');
    }
}
