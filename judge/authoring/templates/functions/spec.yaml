format: 1
name: Digits

# Each student's file or class is loaded under this name, whatever they called it.
module: Digits

# A case without 'returns' expects what the reference solution returns.
cases:
  - {test: sample/1, call: digit_sum(123), returns: 6}
  - {title: Works with one digit, call: digit_sum(7)}
  - {title: Works with zero, call: digit_sum(0)}
  - {title: Works with zeros in a number, call: digit_sum(100900)}
  - {title: Ignores a minus sign, call: digit_sum(-45), returns: 9}
