import unittest

from digits import digit_sum


class DigitsTest(unittest.TestCase):
    def test_adds_the_digits(self):
        self.assertEqual(digit_sum(123), 6)

    def test_works_with_zero(self):
        self.assertEqual(digit_sum(0), 0)

    def test_ignores_a_minus_sign(self):
        self.assertEqual(digit_sum(-45), 9)
