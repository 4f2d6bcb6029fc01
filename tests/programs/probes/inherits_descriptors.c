#include <stdio.h>
#include <unistd.h>
int main(void) {
    for (int descriptor = 3; descriptor < 1024; ++descriptor) if (close(descriptor) == 0) printf("had %d\n", descriptor);
    puts("ok");
}
