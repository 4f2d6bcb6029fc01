#include <stdio.h>
#include <stdlib.h>
static volatile char array[900 << 20];
int main(void) {
    volatile char* block = malloc(1100 << 20);
    block[0] = array[0];
    if (getchar() == 'c') abort();
    puts("ok");
}
