// Finding mates, in Dutch: two cards are mates if they share value and colour, and are not the same card.
#include <algorithm>
#include <array>
#include <iostream>
#include <stdexcept>
#include <string>
#include <string_view>

namespace {

constexpr std::array<std::string_view, 2> black_suits = {"schoppen", "klaveren"};
constexpr std::array<std::string_view, 2> red_suits = {"harten", "ruiten"};
constexpr std::array<std::string_view, 13> values = {"2", "3",  "4",    "5",     "6",    "7",  "8",
                                                     "9", "10", "boer", "vrouw", "heer", "aas"};

struct Card {
    std::string suit;
    std::string value;
};

template <typename Names>
bool is_one_of(const Names& names, const std::string& word) {
    return std::find(names.begin(), names.end(), word) != names.end();
}

Card read_card() {
    Card card;
    if (!(std::cin >> card.suit >> card.value)) {
        throw std::invalid_argument("expected a suit and a value for each of two cards");
    }
    if (!is_one_of(black_suits, card.suit) && !is_one_of(red_suits, card.suit)) {
        throw std::invalid_argument("'" + card.suit + "' is not a suit");
    }
    if (!is_one_of(values, card.value)) {
        throw std::invalid_argument("'" + card.value + "' is not a card's value");
    }
    return card;
}

bool are_mates(const Card& first, const Card& second) {
    const bool same_colour = is_one_of(red_suits, first.suit) == is_one_of(red_suits, second.suit);
    return first.value == second.value && same_colour && first.suit != second.suit;
}

void answer() {
    const Card first = read_card();
    const Card second = read_card();
    if (std::string extra; std::cin >> extra) {
        throw std::invalid_argument("'" + extra + "' follows the second card");
    }
    std::cout << first.suit << ' ' << first.value << " en " << second.suit << ' ' << second.value
              << (are_mates(first, second) ? " zijn makkers\n" : " zijn geen makkers\n");
}

}  // namespace

int main() {
    try {
        answer();
    } catch (const std::invalid_argument& error) {
        std::cerr << "illegal input: " << error.what() << '\n';
        return 1;
    }
}
