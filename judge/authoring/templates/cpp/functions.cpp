#include <cstdlib>

int digit_sum(int number) {
    int sum = 0;
    for (; number != 0; number /= 10) {
        sum += std::abs(number % 10);
    }
    return sum;
}
