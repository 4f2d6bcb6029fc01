#include <pthread.h>
#include <stdio.h>
static __attribute__((noinline)) int descend(int depth) {
    volatile char frame[1 << 20];
    frame[0] = 0;
    return depth == 0 ? 0 : descend(depth - 1) + frame[0];
}
static void* crash(void* nothing) { return *(void* volatile*)nothing; }
int main(void) {
    pthread_t thread;
    const int order = getchar();
    if (order == 't' && pthread_create(&thread, 0, crash, 0) == 0) pthread_join(thread, 0);
    for (int i = 0; i < 20000000; ++i) descend(order == 'r' ? 1000 : 0);
    puts("ok");
}
