// Wrong when every number is negative. 'judge verify' shows that the tests catch it.
import java.util.Scanner;

class Solution {
    public static void main(String[] arguments) {
        Scanner input = new Scanner(System.in);
        input.nextInt();
        int largest = 0;
        while (input.hasNextInt()) {
            largest = Math.max(largest, input.nextInt());
        }
        System.out.println(largest);
    }
}
