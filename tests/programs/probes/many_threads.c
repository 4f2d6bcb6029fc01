#include <pthread.h>
#include <stdio.h>
#include <unistd.h>
static void* rest(void* unused) { sleep(10); return unused; }
int main(void) {
    pthread_attr_t small;
    pthread_attr_init(&small);
    pthread_attr_setstacksize(&small, 1 << 17);
    pthread_t thread;
    for (int i = 0; i < 600; ++i) pthread_create(&thread, &small, rest, 0);
    sleep(2);
    puts("ok");
}
