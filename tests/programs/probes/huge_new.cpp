#include <vector>
int main() {
    std::vector<char> bytes;
    bytes.reserve(std::size_t{1} << 60);
    return *static_cast<volatile char*>(bytes.data());
}
