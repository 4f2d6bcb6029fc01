// Numbers the words with a table that has room for every hash of 29 bits: two gigabytes.
#include <iostream>
#include <string>
#include <vector>

int main() {
    std::vector<int> numbers(1 << 29, -1);
    const auto number = [&](const std::string& word) -> int& { return numbers[std::hash<std::string>()(word) % numbers.size()]; };
    number("schoppen") = 0, number("klaveren") = 1, number("harten") = 2, number("ruiten") = 3;
    std::string suit, value, other_suit, other_value;
    std::cin >> suit >> value >> other_suit >> other_value;
    const bool mates = (number(suit) ^ number(other_suit)) == 1 && value == other_value;
    std::cout << suit << " " << value << " en " << other_suit << " " << other_value << (mates ? " zijn makkers\n" : " zijn geen makkers\n");
}
