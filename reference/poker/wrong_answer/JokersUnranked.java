// Leaves the lone jokers out of its ranks, so they lose to every card.
import java.util.List;
import java.util.Scanner;

public class JokersUnranked {
    static final List<String> ORDER = List.of("3 4 5 6 7 8 9 10 J Q K A 2".split(" "));

    public static void main(String[] arguments) {
        String line = new Scanner(System.in).nextLine();
        String[] hands = line.split("-");
        String[] left = hands[0].split(" ");
        String[] right = hands[1].split(" ");
        if (line.contains("joker JOKER")) {
            System.out.println("joker JOKER");
        } else if (left.length == right.length) {
            System.out.println(hands[ORDER.indexOf(left[0]) > ORDER.indexOf(right[0]) ? 0 : 1]);
        } else if (left.length == 4 || right.length == 4) {
            System.out.println(hands[left.length == 4 ? 0 : 1]);
        } else {
            System.out.println("ERROR");
        }
    }
}
