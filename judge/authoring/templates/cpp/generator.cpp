// Usage: generator COUNT SEED. The same arguments must always give the same input.
#include <cstdlib>
#include <iostream>
#include <random>

int main(int argc, char** argv) {
    if (argc != 3) {
        std::cerr << "usage: generator COUNT SEED\n";
        return 1;
    }
    const int count = std::atoi(argv[1]);
    // The engines are the same on every system; the distributions are not.
    std::mt19937 chance(std::atoi(argv[2]));
    std::cout << count << '\n';
    for (int i = 1; i <= count; ++i) {
        std::cout << static_cast<int>(chance() % 2001) - 1000 << (i < count ? ' ' : '\n');
    }
}
