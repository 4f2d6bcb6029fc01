// Misspells a red suit, which then counts as black.
#include <iostream>
#include <string>

int main() {
    std::string suit, value, other_suit, other_value;
    std::cin >> suit >> value >> other_suit >> other_value;
    const auto is_red = [](const std::string& name) { return name == "harts" || name == "diamonds"; };
    const bool mates = is_red(suit) == is_red(other_suit) && suit != other_suit && value == other_value;
    std::cout << "the " << value << " of " << suit << " and the " << other_value << " of " << other_suit << (mates ? " are mates\n" : " are not mates\n");
}
