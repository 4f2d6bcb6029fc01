import java.util.Arrays;
import java.util.Scanner;

public class Obeys {
    static int descend(int depth) {
        return depth == 0 ? 0 : 1 + descend(depth - 1);
    }

    public static void main(String[] arguments) {
        Scanner in = new Scanner(System.in);
        String order = in.next();
        int n = in.nextInt();
        if (order.equals("half")) System.out.printf("%.2f é%n", n / 2.0);
        if (order.equals("crash")) System.out.println(1 / n);
        if (order.equals("hold")) {
            Arrays.fill(new byte[n << 20], (byte) 1);
            System.out.println("ok");
        }
        if (order.equals("recurse") && descend(n) == n) System.out.println("ok");
        if (order.equals("thread")) new Thread(() -> System.out.println("ok")).start();
        if (order.equals("print")) System.out.println("x".repeat(1000 * n));
    }
}
