#include <stdio.h>
#include <unistd.h>
int main(void) {
    puts("ok");
    fclose(stdout);
    usleep(50000);
}
