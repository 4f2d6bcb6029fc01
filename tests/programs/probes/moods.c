// Behaves as the input's first word says. scripts/soak judges it under 0.25 s, 32 MB and 64 KB of output.
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

static void work(double seconds) { while (clock() < seconds * CLOCKS_PER_SEC) for (volatile int i = 0; i < 20000; ++i) {} }
static void hold(size_t megabytes) { memset(mmap(0, megabytes << 20, PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0), 1, megabytes << 20); }
static void* rest(void* unused) { sleep(10); return unused; }

int main(void) {
    char mood[16];
    int number;
    pthread_t thread;
    if (scanf("%15s %d", mood, &number) != 2) return 1;
#define IS(word) (strcmp(mood, word) == 0)
    if (IS("wrong")) ++number;
    if (IS("crash")) abort();
    if (IS("close-call")) work(0.22);
    if (IS("spin")) work(10);
    if (IS("sleep")) sleep(10);
    if (IS("roomy")) hold(28);
    if (IS("hog")) hold(100);
    if (IS("flood")) for (int i = 0; i < 1000000; ++i) puts("flood");
    if (IS("noisy")) for (int i = 0; i < 100; ++i) fprintf(stderr, "%1000d\n", i);
    if (IS("threads")) for (int i = 0; i < 8; ++i) pthread_create(&thread, 0, rest, 0);
    if (IS("daemon") && fork() == 0) return sleep(10);
    if (IS("litter") && (mkdir("folder", 0) != 0 || !fopen("file", "wx"))) return 1;
    printf("%d\n", number);
}
