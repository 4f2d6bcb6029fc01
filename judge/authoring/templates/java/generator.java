// Usage: generator COUNT SEED. The same arguments must always give the same input.
import java.util.Random;
import java.util.StringJoiner;

class Generator {
    public static void main(String[] arguments) {
        int count = Integer.parseInt(arguments[0]);
        Random chance = new Random(Long.parseLong(arguments[1]));
        StringJoiner numbers = new StringJoiner(" ");
        for (int i = 0; i < count; ++i) {
            numbers.add(Integer.toString(chance.nextInt(2001) - 1000));
        }
        System.out.print(count + "\n" + numbers + "\n");
    }
}
