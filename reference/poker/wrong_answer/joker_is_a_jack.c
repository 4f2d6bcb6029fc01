/* Ranks a card by its first character alone, so the big joker is taken for a jack. */
#include <stdio.h>
#include <string.h>

static const char order[] = "34567891JQKA2j";

static int cards_in(const char* hand) {
    int count = 1;
    for (; *hand; ++hand) count += *hand == ' ';
    return count;
}

int main(void) {
    char left[32], right[32];
    if (scanf("%31[^-]-%31[^\n]", left, right) != 2) return 1;
    const int a = cards_in(left), b = cards_in(right);
    if (!strcmp(left, "joker JOKER") || !strcmp(right, "joker JOKER")) puts("joker JOKER");
    else if (a == b) puts(strchr(order, left[0]) > strchr(order, right[0]) ? left : right);
    else if (a == 4 || b == 4) puts(a == 4 ? left : right);
    else puts("ERROR");
}
