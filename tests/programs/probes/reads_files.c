// Names each path of the input that it can read or list.
#include <dirent.h>
#include <stdio.h>
int main(void) {
    for (char path[4096]; scanf("%4095s", path) == 1;) {
        FILE* file = fopen(path, "r");
        DIR* folder = opendir(path);
        int entries = 0;
        while (folder && readdir(folder)) ++entries;
        if ((file && fgetc(file) != EOF) || entries > 2) printf("read %s\n", path);
    }
    puts("ok");
}
