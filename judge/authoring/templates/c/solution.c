#include <limits.h>
#include <stdio.h>

int main(void) {
    int largest = INT_MIN;
    scanf("%*d");
    for (int number; scanf("%d", &number) == 1;) {
        if (number > largest) {
            largest = number;
        }
    }
    printf("%d\n", largest);
}
