template <typename T>
struct Deeper {
    static constexpr int depth = Deeper<Deeper<T>>::depth + 1;
};
int main() { return Deeper<int>::depth; }
