// Lets a bomb beat another type only when it is the first hand.
#include <algorithm>
#include <iostream>
#include <string>

int main() {
    const std::string order = " 3 4 5 6 7 8 9 10 J Q K A 2 joker JOKER ";
    const auto rank = [&](const std::string& hand) { return order.find(" " + hand.substr(0, hand.find(' ')) + " "); };
    std::string left, right;
    std::getline(std::cin, left, '-');
    std::getline(std::cin, right);
    const auto a = std::count(left.begin(), left.end(), ' ') + 1;
    const auto b = std::count(right.begin(), right.end(), ' ') + 1;
    if (left == "joker JOKER" || right == "joker JOKER") std::cout << "joker JOKER\n";
    else if (a == b) std::cout << (rank(left) > rank(right) ? left : right) << '\n';
    else if (a == 4) std::cout << left << '\n';
    else std::cout << "ERROR\n";
}
