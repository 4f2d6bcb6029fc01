// Goes as many megabytes deep as the input says.
#include <stdio.h>
static int descend(long kilobytes) {
    volatile char frame[1000];
    frame[0] = 0;
    return kilobytes == 0 ? 0 : descend(kilobytes - 1) + frame[0];
}
int main(void) {
    long megabytes;
    if (scanf("%ld", &megabytes) != 1 || megabytes > 1000) return 1;
    puts(descend(megabytes * 1024) == 0 ? "ok" : "?");
}
