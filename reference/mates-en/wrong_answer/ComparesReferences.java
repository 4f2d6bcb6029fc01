// Compares the suits with !=, which holds for any two strings that were read apart.
import java.util.Scanner;

public class ComparesReferences {
    static boolean isRed(String suit) {
        return suit.equals("hearts") || suit.equals("diamonds");
    }

    public static void main(String[] arguments) {
        Scanner input = new Scanner(System.in);
        String suit = input.next(), value = input.next(), otherSuit = input.next(), otherValue = input.next();
        boolean mates = value.equals(otherValue) && isRed(suit) == isRed(otherSuit) && suit != otherSuit;
        System.out.println("the " + value + " of " + suit + " and the " + otherValue + " of " + otherSuit + (mates ? " are mates" : " are not mates"));
    }
}
