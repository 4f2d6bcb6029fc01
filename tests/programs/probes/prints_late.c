#include <stdio.h>
#include <unistd.h>
int main(void) {
    usleep(500000);
    printf("%-1000000s\n", "ok");
}
