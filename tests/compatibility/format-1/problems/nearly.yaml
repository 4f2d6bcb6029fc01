format: 1
checker: {float: 1e-6}
tests: ../cases
