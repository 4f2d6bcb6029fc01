format: 1
languages:
  cpp:
    tool: clang++
  sample:
    name: Sample
    extensions: [.sam, SMP]
    companions: [.inc]
    naming: c
    tool: samplec
    package: sample-compiler
    version: -V
    locate: --where
    locate_after: "home: "
    reads: [/etc/sample]
    flags: -fast
    link_flags: -static
    crash_flags: -debug
    compile: "{tool} {flags} {link_flags} {kit_flags} {includes} {sources}"
    run: "{bin}/sample {folder}/{main} {class} {stack_kb}"
    files: {start.txt: go}
    kit: {make: "{tool} --kit", for_sources_starting: use, compile_flags: "-k{kit}", run_flags: "-r{kit}"}
    environment: "HEAP={memory_mb}"
    allowance: 32MB
    compile_time: 45s
    processes: many
    yields: true
    out_of_memory: [heap is full]
    out_of_input: [no more input]
    self_test: say next
