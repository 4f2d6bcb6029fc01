#include <stdlib.h>
int main(void) {
    volatile char* block = malloc((size_t)1 << 46);
    block[0] = 1;
    abort();
}
