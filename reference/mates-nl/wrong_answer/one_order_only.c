/* Lists three of the four ways in which two suits can match. */
#include <stdio.h>
#include <string.h>

int main(void) {
    char suit[16], value[16], other_suit[16], other_value[16], suits[40];
    if (scanf("%15s %15s %15s %15s", suit, value, other_suit, other_value) != 4) return 1;
    snprintf(suits, sizeof suits, "%s-%s", suit, other_suit);
    const int suits_match = strstr("schoppen-klaveren klaveren-schoppen harten-ruiten", suits) != NULL;
    const int mates = suits_match && strcmp(value, other_value) == 0;
    printf("%s %s en %s %s %s\n", suit, value, other_suit, other_value, mates ? "zijn makkers" : "zijn geen makkers");
}
