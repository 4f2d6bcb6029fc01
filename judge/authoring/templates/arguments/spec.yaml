format: 1
name: Numbered lines

# A case that names no result expects the reference solution's output, exit status and files.
cases:
  - test: sample/1
    args: [poem.txt, numbered.txt]
    files: {poem.txt: "Roses\nare red\n"}
    writes: {numbered.txt: "1 Roses\n2 are red\n"}
  - {title: Numbers an empty line too, args: [a.txt, b.txt], files: {a.txt: "one\n\nthree\n"}}
  - {title: Copies an empty file, args: [a.txt, b.txt], files: {a.txt: ""}}
  - {title: Refuses to run without arguments, args: [], exit: 1, stderr: {contains: Usage}}
  - {title: Fails if the file is missing, args: [missing.txt, b.txt], exit: nonzero}
