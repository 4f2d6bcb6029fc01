/* Takes scanf's EOF, which is -1, for success, and so never leaves its loop. */
#include <stdio.h>
#include <unistd.h>

int main(void) {
    alarm(300); /* So that it ends outside the judge too. */
    char words[4][16];
    for (int count = 0; scanf("%15s", words[count]); count = (count + 1) % 4) {
    }
    puts(words[0]);
}
