import java.io.PrintWriter;
import java.util.Arrays;
import java.util.Scanner;

/** Behaves as the input's first word says, like moods.c. It is judged under 4 s, 64 MB and 64 KB of output. */
public class Moods {
    static int runs = 0;

    static int descend(long depth) {
        return depth == 0 ? 0 : 1 + descend(depth - 1);
    }

    public static void main(String[] arguments) {
        Scanner in = new Scanner(System.in);
        String mood = in.next();
        int number = in.nextInt() + runs++;
        if (mood.equals("wrong")) ++number;
        if (mood.equals("crash")) number /= runs - 1;
        if (mood.equals("spin")) for (long end = System.nanoTime() + 60_000_000_000L; System.nanoTime() < end; ) {}
        if (mood.equals("roomy") || mood.equals("hog")) Arrays.fill(new byte[(mood.equals("hog") ? 65 : 48) << 20], (byte) 1);
        if (mood.equals("recurse")) descend(1L << 40);
        if (mood.equals("flood")) System.out.print("flood\n".repeat(100000));
        if (mood.equals("noisy")) System.err.print("noise\n".repeat(20000));
        if (mood.equals("unflushed")) {
            for (char digit : ("" + number).toCharArray()) System.out.write(digit);
            return;
        }
        PrintWriter out = new PrintWriter(System.out);
        out.println(number);
        if (mood.equals("unclosed")) return;
        out.close();
        in.close();
        if (mood.equals("exit") || mood.equals("status")) System.exit(mood.equals("exit") ? 0 : 3);
    }
}
