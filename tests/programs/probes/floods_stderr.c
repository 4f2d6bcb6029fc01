#include <stdio.h>
int main(void) {
    static char block[1 << 20];
    for (int i = 0; i < 100; ++i) if (fwrite(block, sizeof block, 1, stderr) != 1) return 1;
    puts("ok");
}
