/* Compares values with atoi, which makes 0 of every face. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int is_red(const char* suit) {
    return strcmp(suit, "hearts") == 0 || strcmp(suit, "diamonds") == 0;
}

int main(void) {
    char suit[16], value[16], other_suit[16], other_value[16];
    if (scanf("%15s %15s %15s %15s", suit, value, other_suit, other_value) != 4) return 1;
    const int mates = atoi(value) == atoi(other_value) && is_red(suit) == is_red(other_suit) && strcmp(suit, other_suit);
    printf("the %s of %s and the %s of %s %s\n", value, suit, other_value, other_suit, mates ? "are mates" : "are not mates");
}
