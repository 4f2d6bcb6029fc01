# The built-in language table. docs/languages.md explains the keys, and how to add to it without rebuilding.
format: 1
languages:
  c:
    name: C
    extensions: [.c]
    companions: [.h]
    tool: gcc
    package: gcc
    flags: -std=gnu17 -O2
    link_flags: -static
    # With stack probes a frame that is too large is MLE, on every distribution alike.
    compile: "{tool} {flags} {link_flags} -fstack-clash-protection -pipe -o judged-program {sources} -lm -pthread"
    run: "{folder}/judged-program"
    self_test: |
      #include <stdio.h>
      int main(void) { int n; return scanf("%d", &n) != 1 || printf("%d\n", n + 1) < 0; }

  cpp:
    name: C++
    extensions: [.cpp, .cc, .cxx, .c++]
    companions: [.h, .hpp, .hh]
    tool: g++
    package: g++
    flags: -std=gnu++20 -O2
    link_flags: -static
    compile: "{tool} {flags} {link_flags} -fstack-clash-protection -pipe -o judged-program {sources} -pthread"
    run: "{folder}/judged-program"
    out_of_memory: ["instance of 'std::bad_alloc'"]
    self_test: |
      #include <cstdio>
      int main() { int* n = new int; return std::scanf("%d", n) != 1 || std::printf("%d\n", *n + 1) < 0; }

  python:
    name: Python 3
    extensions: [.py, .py3]
    tool: python3
    package: python3
    locate: [-I, -S, -c, "import os, sys; print(os.path.realpath(sys.executable))"]
    compile: "{tool} -I -S -m py_compile {sources}"
    run: "{tool} -B {flags} {folder}/{main}"
    # The order of a set of strings must not change from one run to the next.
    environment: [PYTHONHASHSEED=0, PYTHONUTF8=1, OPENBLAS_NUM_THREADS=1]
    out_of_memory: ["\nMemoryError"]
    self_test: |
      print(int(input()) + 1)

  java:
    name: Java
    extensions: [.java]
    naming: java
    tool: javac
    package: default-jdk-headless
    locate: -J-XshowSettings:properties -version
    locate_after: "java.home = "
    reads: [/etc/java, /etc/java-*, /etc/crypto-policies]
    compile: >-
      {tool} -J-Xmx768m -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData
      -encoding UTF-8 -proc:none {flags} -d . {sources}
    # NewRatio leaves room for one array of nearly the whole heap. The JVM's own messages would go to stdout.
    run: >-
      {bin}/java -Xmx{memory_mb}m -Xss{stack_kb}k -XX:+UseSerialGC -XX:NewRatio=15 -XX:-UsePerfData
      -XX:+ExitOnOutOfMemoryError -XX:+DisplayVMOutputToStderr -Xlog:disable
      -Dfile.encoding=UTF-8 -Duser.language=en -Duser.country=US -Djava.io.tmpdir=. -cp {folder} {class}
    allowance: 128MB
    out_of_memory: [java.lang.OutOfMemoryError, java.lang.StackOverflowError]
    self_test: |
      public class Main {
          public static void main(String[] arguments) {
              System.out.println(new java.util.Scanner(System.in).nextInt() + 1);
          }
      }

  javascript:
    name: JavaScript
    extensions: [.js, .mjs, .cjs]
    tool: node
    package: nodejs
    locate: -p process.execPath
    compile: "{tool} --check {main}"
    run: "{tool} --max-old-space-size={memory_mb} --stack-size={stack_kb} {flags} {folder}/{main}"
    # Node stops if it finds a configuration for OpenSSL that it may not read.
    environment: [OPENSSL_CONF=/dev/null]
    allowance: 128MB
    out_of_memory:
      - JavaScript heap out of memory
      - "RangeError: Array buffer allocation failed"
      - "RangeError: Maximum call stack size exceeded"
    self_test: |
      console.log(Number(require("fs").readFileSync(0, "utf8")) + 1);

  rust:
    name: Rust
    extensions: [.rs]
    tool: rustc
    package: rustc
    locate: --print sysroot
    flags: --edition=2021 -O
    compile: "{tool} {flags} --crate-name main -C strip=debuginfo -o judged-program {main}"
    run: "{folder}/judged-program"
    out_of_memory: ["memory allocation of "]
    self_test: |
      fn main() {
          let mut line = String::new();
          std::io::stdin().read_line(&mut line).unwrap();
          println!("{}", line.trim().parse::<i32>().unwrap() + 1);
      }
