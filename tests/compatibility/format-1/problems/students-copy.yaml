format: 1
checker: {icpc: case_sensitive}
samples_only: true
tests: ../cases/sample
