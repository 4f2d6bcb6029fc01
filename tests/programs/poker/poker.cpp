#include <bits/stdc++.h>
using namespace std;

int cards(string hand) { return count(hand.begin(), hand.end(), ' ') + 1; }

int value(string hand) {
    if (hand == "joker JOKER") return 1000;
    int rank = string("3 4 5 6 7 8 9 10 J Q K A 2 joker JOKER").find(hand.substr(0, hand.find(' ')));
    return cards(hand) == 4 ? 100 + rank : rank;
}

int main() {
    string a, b;
    getline(cin, a, '-');
    getline(cin, b);
    if (cards(a) != cards(b) && value(a) < 100 && value(b) < 100)
        cout << "ERROR" << endl;
    else
        cout << (value(a) > value(b) ? a : b) << endl;
}
