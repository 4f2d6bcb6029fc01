format: 1
convention: testlib
checker: {program: ../programs/checker.py, args: [--strict], points: absolute}
tests: ../cases
