class Digits {
    static int digitSum(int number) {
        int sum = 0;
        for (; number != 0; number /= 10) {
            sum += Math.abs(number % 10);
        }
        return sum;
    }
}
