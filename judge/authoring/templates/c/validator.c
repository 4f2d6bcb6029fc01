// Exits with 42 if the input is exactly as the statement says, and else with 43.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int read_number(int least, int most, char followed_by) {
    char word[10] = "";
    char plain[12] = "";
    const int was_read = scanf("%9[-0-9]", word) == 1;
    const int number = atoi(word);
    snprintf(plain, sizeof plain, "%d", number);
    if (!was_read || strcmp(word, plain) != 0 || number < least || number > most ||
        getchar() != followed_by) {
        fprintf(stderr, "at '%s', expected a number from %d to %d and then a %s\n", word, least, most,
                followed_by == ' ' ? "space" : "newline");
        exit(43);
    }
    return number;
}

int main(void) {
    const int count = read_number(1, 1000, '\n');
    for (int i = 1; i <= count; ++i) {
        read_number(-1000, 1000, i < count ? ' ' : '\n');
    }
    if (getchar() != EOF) {
        fputs("expected only two lines\n", stderr);
        return 43;
    }
    return 42;
}
