// Exits with 42 if the input is exactly as the statement says, and else with 43.
import java.io.IOException;

class Validator {
    static void require(boolean condition, String expectation) {
        if (!condition) {
            System.err.println("expected " + expectation);
            System.exit(43);
        }
    }

    static int number(String word, int least, int most) {
        require(word.matches("0|-?[1-9][0-9]{0,8}"), "a number, not '" + word + "'");
        int value = Integer.parseInt(word);
        require(least <= value && value <= most, "a number from " + least + " to " + most + ", not " + word);
        return value;
    }

    public static void main(String[] arguments) throws IOException {
        String[] lines = new String(System.in.readAllBytes()).split("\n", -1);
        require(lines.length == 3 && lines[2].isEmpty(), "two lines");
        String[] words = lines[1].split(" ", -1);
        require(number(lines[0], 1, 1000) == words.length, "as many numbers as the count says");
        for (String word : words) {
            number(word, -1000, 1000);
        }
        System.exit(42);
    }
}
