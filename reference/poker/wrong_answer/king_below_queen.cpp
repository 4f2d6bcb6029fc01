// Has two ranks the wrong way round in its table.
#include <algorithm>
#include <iostream>
#include <map>
#include <string>

int main() {
    std::map<std::string, int> value = {{"3", 3}, {"4", 4}, {"5", 5}, {"6", 6}, {"7", 7}, {"8", 8}, {"9", 9},
        {"10", 10}, {"J", 11}, {"K", 12}, {"Q", 13}, {"A", 14}, {"2", 15}, {"joker", 16}, {"JOKER", 17}};
    std::string hand[2];
    int size[2], strength[2];
    for (int i = 0; i < 2; ++i) {
        std::getline(std::cin, hand[i], i == 0 ? '-' : '\n');
        size[i] = std::count(hand[i].begin(), hand[i].end(), ' ') + 1;
        strength[i] = value[hand[i].substr(0, hand[i].find(' '))];
        strength[i] += hand[i] == "joker JOKER" ? 200 : size[i] == 4 ? 100 : 0;
    }
    const bool comparable = size[0] == size[1] || std::max(strength[0], strength[1]) > 100;
    std::cout << (comparable ? hand[strength[1] > strength[0]] : "ERROR") << '\n';
}
