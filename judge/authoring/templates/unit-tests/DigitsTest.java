import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class DigitsTest {
    @Test
    void addsTheDigits() {
        assertEquals(6, Digits.digitSum(123));
    }

    @Test
    void worksWithZero() {
        assertEquals(0, Digits.digitSum(0));
    }

    @Test
    void ignoresAMinusSign() {
        assertEquals(9, Digits.digitSum(-45));
    }
}
