format: 1
name: Digits

# Each student's file or class is loaded under this name, whatever they called it.
module: {module}

# Each test in this file is scored by itself. They must all pass on the reference solution.
unit_tests: ../testcases/{id}/{tests}
