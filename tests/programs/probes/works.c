// Needs 0.3 s of CPU time on any machine.
#include <stdio.h>
#include <time.h>
int main(void) {
    while (clock() < CLOCKS_PER_SEC * 3 / 10) {}
    puts("ok");
}
