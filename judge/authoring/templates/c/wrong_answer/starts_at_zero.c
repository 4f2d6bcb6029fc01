// Wrong when every number is negative. 'judge verify' shows that the tests catch it.
#include <stdio.h>

int main(void) {
    int largest = 0;
    scanf("%*d");
    for (int number; scanf("%d", &number) == 1;) {
        if (number > largest) {
            largest = number;
        }
    }
    printf("%d\n", largest);
}
