#include <cstdio>
#include <iostream>
#include <thread>
#include <vector>

int descend(std::integral auto depth) {
    volatile int here = 0;
    return depth == 0 ? 0 : descend(depth - 1) + here;
}

int main() {
    std::string order;
    std::size_t n = 0;
    std::cin >> order >> n;
    if (order == "half") std::printf("%.2f é\n", n / 2.0);
    if (order == "crash") return std::vector<int>().at(n);
    if (order == "hold") {
        std::vector<char> block(n << 20, '\n');
        std::cout << "ok";
        std::cout.write(&block.back(), 1);
    }
    if (order == "recurse" && descend(n) == 0) std::cout << "ok\n";
    if (order == "thread") std::thread([] { std::cout << "ok\n"; }).join();
    if (order == "print") std::cout << std::string(n * 1000, 'x');
}
