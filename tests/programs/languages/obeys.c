#include <math.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int descend(int depth) {
    volatile int here = 0;
    return depth == 0 ? 0 : descend(depth - 1) + here;
}

static void* say(void* word) { puts(word); return 0; }

int main(void) {
    char order[16];
    int n;
    if (scanf("%15s %d", order, &n) != 2) return 1;
    if (!strcmp(order, "half")) printf("%.2f é\n", sqrt(n * n) / 2);
    if (!strcmp(order, "crash")) abort();
    if (!strcmp(order, "hold")) {
        volatile char* block = malloc((size_t)n << 20);
        for (size_t at = 0; at < (size_t)n << 20; at += 4096) block[at] = 1;
        puts("ok");
    }
    if (!strcmp(order, "recurse") && descend(n) == 0) puts("ok");
    if (!strcmp(order, "thread")) {
        pthread_t thread;
        pthread_create(&thread, 0, say, "ok");
        pthread_join(thread, 0);
    }
    if (!strcmp(order, "print")) while (n--) printf("%1000d\n", n);
}
