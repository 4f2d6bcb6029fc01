import java.util.Scanner;

class Solution {
    public static void main(String[] arguments) {
        Scanner input = new Scanner(System.in);
        input.nextInt();
        int largest = Integer.MIN_VALUE;
        while (input.hasNextInt()) {
            largest = Math.max(largest, input.nextInt());
        }
        System.out.println(largest);
    }
}
