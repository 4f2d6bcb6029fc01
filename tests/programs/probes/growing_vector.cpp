#include <vector>
int main() {
    std::vector<char> bytes;
    while (bytes.size() < 256u << 20) bytes.insert(bytes.end(), 1 << 20, 'x');
    return bytes[bytes.size() / 2] != 'x';
}
