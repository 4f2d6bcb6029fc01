#include <pthread.h>
#include <sys/mman.h>
#include <unistd.h>
static void* hog(void* unused) {
    usleep(20000);
    mmap(0, 200 << 20, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_POPULATE, -1, 0);
    sleep(10);
    return unused;
}
int main(void) {
    pthread_t thread;
    pthread_create(&thread, 0, hog, 0);
    pthread_exit(0);
}
