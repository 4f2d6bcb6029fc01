#include <stdio.h>
int main(void) {
    char word[8];
    printf("o");
    fflush(stdout);
    FILE* in = fopen("/dev/stdin", "r");
    FILE* out = fopen("/dev/stdout", "w");
    return fscanf(in, "%7s", word) != 1 || fprintf(out, "%s\n", word) < 0;
}
