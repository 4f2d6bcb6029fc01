import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

class Solution {
    public static void main(String[] arguments) {
        if (arguments.length != 2) {
            System.err.println("Usage: numbered FROM TO");
            System.exit(1);
        }
        try {
            StringBuilder text = new StringBuilder();
            int number = 0;
            for (String line : Files.readAllLines(Path.of(arguments[0]))) {
                text.append(++number).append(' ').append(line).append('\n');
            }
            Files.writeString(Path.of(arguments[1]), text);
        } catch (IOException error) {
            System.err.println("Cannot copy " + arguments[0]);
            System.exit(1);
        }
    }
}
