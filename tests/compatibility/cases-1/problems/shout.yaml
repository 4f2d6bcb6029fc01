format: 1
module: shout
provide: {words.txt: "loud\n"}
unit_tests: {secret: [shout_test.txt]}
banned: {imports: [re]}
seed: 1
processes: 2
languages: {python: {libraries: [json]}}
cases:
  - {test: sample/1, args: [words.txt], stdout: {contains: LOUD}}
  - {title: Needs a file, args: [], exit: nonzero, stderr: {matches: ^Usage}, points: 10}
  - {args: [a, b], files: {a: "x\n"}, writes: {b: "X\n"}, hint: Write the second file.}
  - {setup: word = "hi", call: shout(word), returns: HI}
  - {call: shout(1), raises: {python: AttributeError}}
  - {banned: [while], points: 10}
