# The built-in language table. docs/languages.md explains the keys, and how to add to it without rebuilding.
# The `files` that it lists are in files/.
format: 1
languages:
  c:
    name: C
    extensions: [.c]
    companions: [.h, .inc]
    naming: c
    tool: gcc
    package: gcc
    flags: -std=gnu17 -O2
    link_flags: -static -s -Wl,--gc-sections
    # Check only for bugs that crash, so that the line found is that of the crash. Position-independent code
    # can collide with the sanitizer's own memory.
    crash_flags: &sanitizers >-
      -g -O0 -w -no-pie -fsanitize=address,bounds,null,return,integer-divide-by-zero -fno-sanitize-recover=all
      -D_GLIBCXX_ASSERTIONS
    # Some distributions probe each page of a large frame by default, which can make a right program TLE.
    # Our own file comes first, since the linker cannot reach data that lies behind a giant array.
    compile: >-
      {tool} -fno-stack-clash-protection -DONLINE_JUDGE {flags} {link_flags} {includes} -pipe -o judged-program
      .judge/stack.c {sources} -lm -pthread
    run: "{folder}/judged-program"
    # A sanitizer finds leaks by tracing the program, which the sandbox does not allow.
    environment: &no_leak_check [ASAN_OPTIONS=detect_leaks=0, LSAN_OPTIONS=detect_leaks=0]
    other_standards:
      C23: -std=gnu2x -include stdbool.h -Dnullptr=((void*)0)
      C on GCC 9 or older: -std=gnu11 -fcommon -fgnu89-inline
      C++: -x c++ -std=gnu++17 -Wl,--no-as-needed -lstdc++
    missing_library: &missing_header ["fatal error: *: No such file", "fatal error: '*' file not found", _S_create_c_locale]
    out_of_memory: ["judge: stack overflow"]
    files: [stack.c]
    self_test: |
      #include <stdio.h>
      int main(void) { int n; return scanf("%d", &n) != 1 || printf("%d\n", n + 1) < 0; }

  cpp:
    name: C++
    extensions: [.cpp, .cc, .cxx, .c++]
    companions: [.h, .hpp, .hh, .hxx, .inc, .inl, .ipp, .tpp]
    naming: c
    tool: g++
    package: g++
    flags: -std=gnu++20 -O2
    link_flags: -static -s -Wl,--gc-sections
    crash_flags: *sanitizers
    compile: >-
      {tool} -fno-stack-clash-protection -DONLINE_JUDGE {flags} {link_flags} {kit_flags} {includes} -pipe -o judged-program
      -x c++ .judge/stack.c -x none {sources} -pthread
    kit:
      for_sources_starting: "#include <bits/stdc++.h>"
      make: [/bin/sh, -c, 'mkdir bits && echo "#include <bits/stdc++.h>" >all.h && "$0" "$@" -x c++-header all.h -o bits/stdc++.h.gch',
             "{tool}", -fno-stack-clash-protection, -DONLINE_JUDGE, "{flags}", -pthread]
      compile_flags: -isystem {kit}
    run: "{folder}/judged-program"
    environment: *no_leak_check
    other_standards: {C++17: -std=gnu++17, C++11: -std=gnu++11, C++23: -std=gnu++2b}
    missing_library: *missing_header
    out_of_memory: ["instance of 'std::bad_alloc'", "judge: stack overflow"]
    files: [stack.c]
    self_test: |
      #include <cstdio>
      int main() { int* n = new int; return std::scanf("%d", n) != 1 || std::printf("%d\n", *n + 1) < 0; }

  # PyPy comes before Python, so that Python gets the extensions that they share.
  pypy:
    name: PyPy 3
    extensions: [.py, .py3]
    naming: python
    tool: pypy3
    package: pypy3
    locate: &python_locate [-I, -S, -c, "import os, sys; print(os.path.realpath(sys.executable))"]
    compile: "{tool} -I -S -m py_compile {sources}"
    run: "{tool} -B {flags} {folder}/{main}"
    # PyPy's nursery is by default as large as the processor's cache, so its memory would depend on the machine.
    environment: [PYTHONHASHSEED=0, PYTHONUTF8=1, PYPY_GC_NURSERY=4MB, "PYTHONPATH={folder}"]
    allowance: 96MB
    out_of_memory: ["\nMemoryError"]
    out_of_input: ["\nEOFError"]
    missing_library: &missing_module ["No module named '*'", unsupported locale setting, ZoneInfoNotFoundError, no display name]
    other_version: &other_python ["SyntaxError: f-string: unmatched", "SyntaxError: f-string: expecting '}'", "expression part cannot include",
                                "    type * = ", "    def *[T", "    class *[T",
                                "Missing parentheses in call to 'print'", "name 'raw_input' is not",
                                "from 'itertools'", "from 'typing'", "module 'itertools' has no", "has no attribute 'sumprod'"]
    self_test: |
      print(int(input()) + 1)

  python:
    name: Python 3
    extensions: [.py, .py3]
    naming: python
    tool: python3
    package: python3
    locate: *python_locate
    # With this variable the bytecode is checked by a hash, and so stays valid when the files are copied.
    compile: /usr/bin/env SOURCE_DATE_EPOCH=1 {tool} -I -S -m py_compile {sources}
    run: "{tool} -B -S {flags} {folder}/.judge/start.py {folder}/{main}"
    files: [start.py]
    # The order of a set of strings must not change from one run to the next.
    environment: [PYTHONHASHSEED=0, PYTHONUTF8=1, OPENBLAS_NUM_THREADS=1, "PYTHONPATH={folder}"]
    out_of_memory: ["\nMemoryError"]
    out_of_input: ["\nEOFError: EOF when reading a line"]
    missing_library: *missing_module
    other_version: *other_python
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
    # javac's own first heap is so small that a tenth of its time goes to collecting garbage.
    compile: >-
      {tool} -J-Xms128m -J-Xmx768m -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData
      {kit_flags} -encoding UTF-8 -proc:none -XDstringConcat=inline {flags} -d . {sources}
    # NewRatio leaves room for one array of nearly the whole heap. The JVM's own messages would go to stdout.
    run: >-
      {bin}/java -Xmx{memory_mb}m -Xss{stack_kb}k -XX:+UseSerialGC -XX:NewRatio=15 -XX:-UsePerfData {kit_flags}
      -XX:+ExitOnOutOfMemoryError -XX:+DisplayVMOutputToStderr -Xlog:disable
      -Dfile.encoding=UTF-8 -Duser.language=en -Duser.country=US -Djava.io.tmpdir=.
      -Duser.name=judge -Duser.home=. -DONLINE_JUDGE=true -cp {folder} {class}
    # Archives of the library's classes, already parsed and verified. They only affect how Java starts.
    kit:
      make: /bin/sh .judge/kit.sh {bin}
      compile_flags: -J-XX:SharedArchiveFile={kit}/javac.jsa -J-Xlog:disable
      run_flags: -XX:SharedArchiveFile={kit}/java.jsa
    files: [kit.sh, Usual.java]
    allowance: 128MB
    out_of_memory: [java.lang.OutOfMemoryError, java.lang.StackOverflowError]
    out_of_input:
      - "java.util.NoSuchElementException: No line found"
      - "java.util.NoSuchElementException\n\tat java.base/java.util.Scanner."
      - 'because the return value of "java.io.BufferedReader.readLine()" is null'
      - "NumberFormatException: Cannot parse null string"
    missing_library: ["error: package * does not exist", java.awt.HeadlessException]
    other_version: [preview feature, "symbol:   variable IO", "symbol:   method getFirst()", "symbol:   method getLast()",
                  "symbol:   method removeFirst()", "symbol:   method removeLast()", "symbol:   method reversed()", "'_' is a keyword"]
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
    compile: "{tool} --experimental-vm-modules --no-warnings .judge/check.cjs {sources}"
    run: >-
      {tool} --max-old-space-size={memory_mb} --stack-size={stack_kb} --require {folder}/.judge/blocking.cjs
      {flags} {folder}/{main}
    files: [check.cjs, blocking.cjs]
    # Node stops if it finds a configuration for OpenSSL that it may not read.
    environment: [OPENSSL_CONF=/dev/null]
    allowance: 128MB
    out_of_memory:
      - JavaScript heap out of memory
      - "RangeError: Array buffer allocation failed"
      - "RangeError: Maximum call stack size exceeded"
    missing_library: ["Cannot find module '*'", "Cannot find package '*'"]
    other_version: [No such built-in module, toSorted is not a, toReversed is not a, groupBy is not a]
    self_test: |
      console.log(Number(require("fs").readFileSync(0, "utf8")) + 1);

  rust:
    name: Rust
    extensions: [.rs]
    tool: rustc
    package: rustc
    locate: --print sysroot
    flags: --edition=2021 -O
    main_marks: [fn main]
    compile: /bin/sh .judge/rust.sh {tool} {main} --cfg ONLINE_JUDGE {flags}
    other_standards: {Rust 2015: --edition=2015, Rust 2024: --edition=2024}
    missing_library: ["can't find crate for `*`", "unresolved import `*`", "or unlinked crate `*`", "undeclared crate or module `*`"]
    other_version: [use of unstable library feature]
    run: "{folder}/judged-program"
    out_of_memory: ["memory allocation of ", "has overflowed its stack"]
    self_test: |
      fn main() {
          let mut line = String::new();
          std::io::stdin().read_line(&mut line).unwrap();
          println!("{}", line.trim().parse::<i32>().unwrap() + 1);
      }

  go:
    name: Go
    extensions: [.go]
    tool: go
    package: golang-go
    version: version
    locate: env GOROOT
    # Since Go 1.20 the standard library is compiled along with each program.
    compile: /bin/sh .judge/go.sh {tool} {main} {flags} {sources}
    main_marks: [func main(]
    missing_library: ['cannot find package "*"', "package * is not in", "provides package *:", "provides package *;", module lookup disabled]
    compile_time: 60s
    run: "{folder}/judged-program"
    environment: [GO111MODULE=off, CGO_ENABLED=0, GOTOOLCHAIN=local, GOMAXPROCS=2, "GOMEMLIMIT={memory_mb}MiB"]
    allowance: 16MB
    out_of_memory: ["runtime: out of memory", "fatal error: stack overflow"]
    self_test: |
      package main
      import "fmt"
      func main() { var n int; fmt.Scan(&n); fmt.Println(n + 1) }

  kotlin:
    name: Kotlin
    extensions: [.kt]
    tool: kotlinc
    package: kotlin
    version: -version
    main_marks: [fun main(]
    reads: [/etc/java, /etc/java-*, /etc/crypto-policies]
    compile: "{tool} -J-Xmx640m -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData -nowarn {flags} -include-runtime -d judged-program.jar {sources}"
    compile_time: 60s
    run: >-
      /usr/bin/env java -Xmx{memory_mb}m -Xss{stack_kb}k -XX:+UseSerialGC -XX:NewRatio=15 -XX:-UsePerfData
      -XX:+ExitOnOutOfMemoryError -XX:+DisplayVMOutputToStderr -Xlog:disable
      -Dfile.encoding=UTF-8 -Duser.language=en -Duser.country=US -Djava.io.tmpdir=.
      -Duser.name=judge -Duser.home=. -DONLINE_JUDGE=true -jar {folder}/judged-program.jar
    allowance: 128MB
    out_of_memory: [java.lang.OutOfMemoryError, java.lang.StackOverflowError]
    out_of_input: ["java.util.NoSuchElementException: No line found", ReadAfterEOFException]
    self_test: |
      fun main() { println(readLine()!!.trim().toInt() + 1) }

  csharp:
    name: C#
    extensions: [.cs]
    tool: mono
    package: mono-mcs
    reads: [/etc/mono]
    flags: -optimize+ -r:System.Numerics
    compile: "{bin}/mcs -define:ONLINE_JUDGE {flags} -codepage:utf8 -out:judged-program.exe {sources}"
    main_marks: [" Main("]
    missing_library: ["namespace name `*' does not exist in the namespace"]
    other_version: ["Unexpected symbol `Console'", "Unexpected symbol `;', expecting `{'", "does not contain a static `Main'"]
    run: "{tool} {folder}/judged-program.exe"
    environment: [MONO_DISABLE_SHARED_AREA=1, MONO_CRASH_NOFILE=1]
    allowance: 64MB
    out_of_memory: [System.OutOfMemoryException, StackOverflowException]
    self_test: |
      class Program { static void Main() { System.Console.WriteLine(int.Parse(System.Console.ReadLine()) + 1); } }

  haskell:
    name: Haskell
    extensions: [.hs]
    tool: ghc
    package: ghc
    reads: [/var/lib/ghc]
    flags: -O2
    compile: "{tool} -v0 -DONLINE_JUDGE {flags} -no-keep-hi-files -no-keep-o-files -o judged-program {main}"
    missing_library: ["Could not find module ‘*’"]
    compile_time: 60s
    run: "{folder}/judged-program"
    out_of_memory: ["stack overflow", "out of memory"]
    out_of_input: ["hGetLine: end of file"]
    self_test: |
      main = readLn >>= print . (+ (1 :: Int))

  ruby:
    name: Ruby
    extensions: [.rb]
    tool: ruby
    package: ruby
    locate: [-e, "puts RbConfig.ruby"]
    reads: [/var/lib/gems]
    compile: "{tool} --disable-gems -c {main}"
    run: "{tool} {flags} {folder}/{main}"
    environment: [RUBY_THREAD_VM_STACK_SIZE=67108864]
    allowance: 16MB
    out_of_memory: ["(NoMemoryError)", "(SystemStackError)"]
    missing_library: ["cannot load such file -- * (LoadError)"]
    self_test: |
      puts gets.to_i + 1

  php:
    name: PHP
    extensions: [.php]
    tool: php
    package: php-cli
    reads: [/etc/php]
    compile: "{tool} -n -d display_errors=stderr -l {main}"
    # PHP's warnings would go to stdout.
    run: "{tool} -d memory_limit=-1 -d display_errors=stderr -d log_errors=0 -d ONLINE_JUDGE=true {flags} {folder}/{main}"
    allowance: 32MB
    out_of_memory: ["Fatal error: Out of memory"]
    missing_library: ["Call to undefined function mb_", "Call to undefined function bc", "Call to undefined function gmp_"]
    self_test: |
      <?php echo intval(fgets(STDIN)) + 1;

  pascal:
    name: Pascal
    extensions: [.pas, .pp, .lpr, .dpr]
    tool: fpc
    package: fp-compiler
    version: -iV
    reads: [/etc/fpc*.cfg]
    flags: -O2
    compile: "{tool} -v0 -ve -l- -dONLINE_JUDGE {flags} -Fu./* -Fu./*/* -FE. -ojudged-program {main}"
    main_marks: ["program "]
    other_standards: {Object Pascal: -Mobjfpc -Sh, Delphi: -Mdelphi}
    missing_library: ["Can't find unit * used"]
    run: "{folder}/judged-program"
    out_of_memory: ["Runtime error 203", EOutOfMemory]
    self_test: |
      var n: longint;
      begin readln(n); writeln(n + 1) end.

  bash:
    name: Bash
    extensions: [.sh]
    # A run.sh beside other sources is not the program.
    yields: true
    needs_lf: true
    tool: bash
    package: bash
    compile: "{tool} -n {main}"
    run: "{tool} {flags} {folder}/{main}"
    processes: many
    missing_library: [": command not found"]
    self_test: |
      read -r n; echo $((n + 1))

  # The languages below are only for a problem's own programs.
  scripts:
    name: Scripted
    extensions: [.sh]
    tool: sh
    compile: "{tool} .judge/build.sh"
    compile_time: 60s
    run: ["{tool}", -c, 'exec "$0" "$@"', "{folder}/run"]
    files: [build.sh, chmod]

  checktestdata:
    name: Checktestdata
    extensions: [.ctd]
    tool: checktestdata
    run: "{tool} {folder}/{main}"

  viva:
    name: VIVA
    extensions: [.viva]
    tool: viva
    reads: [/etc/java, /etc/java-*, /etc/crypto-policies]
    run: "{tool} {folder}/{main} /dev/stdin"
