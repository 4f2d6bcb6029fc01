// Poker hands: for each line "HAND-HAND", prints the higher hand, or ERROR if they cannot be compared.
#include <algorithm>
#include <array>
#include <cstdint>
#include <iostream>
#include <sstream>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace {

constexpr std::array<std::string_view, 15> rank_names = {"3", "4", "5", "6", "7", "8",     "9",    "10",
                                                         "J", "Q", "K", "A", "2", "joker", "JOKER"};
constexpr int small_joker = 13;
constexpr int big_joker = 14;

enum class Type : std::uint8_t { single, pair, triple, straight, bomb, joker_pair };

struct Hand {
    std::string text;
    std::vector<int> ranks;
    Type type = Type::single;
};

int rank_of(std::string_view card) {
    // A translation of the statement spells these two differently.
    if (card == "ten") {
        card = "10";
    } else if (card == "Joker") {
        card = "JOKER";
    }
    const auto* name = std::find(rank_names.begin(), rank_names.end(), card);
    if (name == rank_names.end()) {
        throw std::invalid_argument("'" + std::string(card) + "' is not a card");
    }
    return static_cast<int>(name - rank_names.begin());
}

bool rises_by(const std::vector<int>& ranks, int step) {
    const auto breaks_run = [step](int card, int next) { return next != card + step; };
    return std::adjacent_find(ranks.begin(), ranks.end(), breaks_run) == ranks.end();
}

Type type_of(const Hand& hand) {
    constexpr std::array types_of_one_rank = {Type::single, Type::pair, Type::triple, Type::bomb};
    const std::vector<int>& ranks = hand.ranks;
    if (ranks == std::vector{small_joker, big_joker}) {
        return Type::joker_pair;
    }
    if (!ranks.empty() && ranks.size() <= types_of_one_rank.size() && rises_by(ranks, 0)) {
        return types_of_one_rank[ranks.size() - 1];
    }
    if (ranks.size() == 5 && rises_by(ranks, 1) && ranks.back() < small_joker) {
        return Type::straight;
    }
    throw std::invalid_argument("'" + hand.text + "' is not a legal hand");
}

Hand read_hand(const std::string& text) {
    Hand hand;
    std::istringstream cards(text);
    for (std::string card; cards >> card;) {
        hand.text += (hand.text.empty() ? "" : " ") + card;
        hand.ranks.push_back(rank_of(card));
    }
    hand.type = type_of(hand);
    return hand;
}

void require_one_deal(const Hand& left, const Hand& right) {
    if (left.ranks == right.ranks) {
        throw std::invalid_argument("the two hands are the same");
    }
    std::array<int, rank_names.size()> dealt{};
    for (const Hand* hand : {&left, &right}) {
        for (const int rank : hand->ranks) {
            if (++dealt[rank] > (rank < small_joker ? 4 : 1)) {
                throw std::invalid_argument("a deck does not have that many of '" +
                                            std::string(rank_names[rank]) + "'");
            }
        }
    }
}

bool beats(const Hand& hand, const Hand& other) {
    if (hand.type == other.type) {
        return hand.ranks.front() > other.ranks.front();
    }
    return hand.type == Type::joker_pair || (hand.type == Type::bomb && other.type != Type::joker_pair);
}

std::string answer(const std::string& line) {
    if (std::count(line.begin(), line.end(), '-') != 1) {
        throw std::invalid_argument("expected two hands joined by one '-'");
    }
    const std::size_t dash = line.find('-');
    const Hand left = read_hand(line.substr(0, dash));
    const Hand right = read_hand(line.substr(dash + 1));
    require_one_deal(left, right);
    if (beats(left, right)) {
        return left.text;
    }
    return beats(right, left) ? right.text : "ERROR";
}

}  // namespace

int main() {
    int number = 0;
    bool answered = false;
    for (std::string line; std::getline(std::cin, line);) {
        ++number;
        if (line.find_first_not_of(" \t\r") == std::string::npos) {
            continue;
        }
        try {
            std::cout << answer(line) << '\n';
            answered = true;
        } catch (const std::invalid_argument& error) {
            std::cerr << "illegal input on line " << number << ": " << error.what() << '\n';
            return 1;
        }
    }
    if (!answered) {
        std::cerr << "illegal input: expected a line with two hands\n";
        return 1;
    }
}
