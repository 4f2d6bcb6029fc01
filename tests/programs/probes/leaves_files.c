#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>
int main(void) {
    puts(access("left", F_OK) == 0 ? "found a file" : "ok");
    mkdir("locked", 0);
    usleep(30000);
    return !fopen("left", "w") || symlink("/", "link");
}
