format: 1
name: Double it
credit: A sample problem.
statement: ../programs/statement.md
limits: {time: 4s, wall: 20s, memory: 200MB, output: 2MB, source: 32KB}
languages:
  python: {time: 2.5x, memory: 300, allowance: 16MB}
  cpp: {time: 1500ms, flags: -std=c++17 -O0}
checker: tokens
ignore: [prompts, letter-case, exit-status]
allowed_languages: [python, cpp]
hints:
  large: Try a large number.
reveal: first
reference: ../programs/reference.py
generator: ../programs/generator.py
validator: ../programs/validator.py
tests: ../cases
groups:
  small: {points: 30, scoring: per-test}
  large: {points: 70, scoring: all-or-nothing, needs: [sample, small]}
generate:
  - {test: sample/1, input: 7}
  - {test: secret/small/n, count: 2, seed: 3}
  - {test: secret/large/1, args: [100]}
stress:
  all: --all
  args: [10, 100]
