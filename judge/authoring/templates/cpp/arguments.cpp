#include <fstream>
#include <iostream>
#include <string>

int main(int count, char** arguments) {
    if (count != 3) {
        std::cerr << "Usage: numbered FROM TO\n";
        return 1;
    }
    std::ifstream source(arguments[1]);
    if (!source) {
        std::cerr << "Cannot read " << arguments[1] << '\n';
        return 1;
    }
    std::ofstream target(arguments[2]);
    int number = 0;
    for (std::string line; std::getline(source, line);) {
        target << ++number << ' ' << line << '\n';
    }
}
