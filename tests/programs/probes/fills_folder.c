// Writes up to 1 GB in files of the input's kind, and is content only if it runs out of room.
#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>
int main(void) {
    static char block[1 << 20];
    const int kind = getchar();  // One file, many files, unlinked files, or empty files.
    for (int i = 0, file = -1; i < (kind == 'e' ? 50000 : 1024); ++i) {
        char name[16];
        sprintf(name, "%d", i);
        if (i == 0 || kind == 'e' || (kind != 'o' && i % 16 == 0)) {
            if (kind != 'u') close(file);
            file = open(name, O_WRONLY | O_CREAT, 0600);
            if (kind == 'u') unlink(name);
        }
        if (write(file, block, kind == 'e' ? 0 : sizeof block) < 0) return puts("ok") < 0;
    }
    puts("there was room");
}
