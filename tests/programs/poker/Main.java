import java.util.*;

public class Main {
    static final List<String> ORDER = Arrays.asList("3 4 5 6 7 8 9 10 J Q K A 2 joker JOKER".split(" "));

    static int value(String hand) {
        String[] cards = hand.split(" ");
        if (hand.equals("joker JOKER")) return 1000;
        return ORDER.indexOf(cards[0]) + (cards.length == 4 ? 100 : 0);
    }

    public static void main(String[] arguments) {
        String[] hands = new Scanner(System.in).nextLine().trim().split("-");
        int left = value(hands[0]), right = value(hands[1]);
        if (Math.max(left, right) < 100 && hands[0].split(" ").length != hands[1].split(" ").length) {
            System.out.println("ERROR");
        } else {
            System.out.println(left > right ? hands[0] : hands[1]);
        }
    }
}
