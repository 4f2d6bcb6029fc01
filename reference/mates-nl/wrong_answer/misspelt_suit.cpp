// Misspells a red suit, which then counts as black.
#include <iostream>
#include <string>

int main() {
    std::string suit, value, other_suit, other_value;
    std::cin >> suit >> value >> other_suit >> other_value;
    const auto is_red = [](const std::string& name) { return name == "hartten" || name == "ruiten"; };
    const bool mates = is_red(suit) == is_red(other_suit) && suit != other_suit && value == other_value;
    std::cout << suit << " " << value << " en " << other_suit << " " << other_value << (mates ? " zijn makkers\n" : " zijn geen makkers\n");
}
