// Exits with 42 if the input is exactly as the statement says, and else with 43.
#include <cstdlib>
#include <iostream>
#include <string>

int read_number(int least, int most, char followed_by) {
    std::string word;
    std::getline(std::cin, word, followed_by);
    const int number = std::atoi(word.c_str());
    if (std::cin.eof() || word != std::to_string(number) || number < least || number > most) {
        std::cerr << "at '" << word << "', expected a number from " << least << " to " << most
                  << " and then a " << (followed_by == ' ' ? "space" : "newline") << '\n';
        std::exit(43);
    }
    return number;
}

int main() {
    const int count = read_number(1, 1000, '\n');
    for (int i = 1; i <= count; ++i) {
        read_number(-1000, 1000, i < count ? ' ' : '\n');
    }
    if (std::cin.get() != EOF) {
        std::cerr << "expected only two lines\n";
        return 43;
    }
    return 42;
}
