/* Takes scanf's EOF, which is -1, for success, and so never leaves its loop. */
#include <stdio.h>
#include <unistd.h>

int main(void) {
    alarm(60); /* So that it ends outside the judge too. */
    char left[32], right[32];
    while (scanf("%31[^-]-%31[^\n]\n", left, right)) {
    }
    puts(right);
}
