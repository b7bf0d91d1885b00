# The built-in languages. A table of your own, in the same form, changes or adds to these:
# see docs/languages.md.
format: 1
languages:
  c:
    extensions: [.c]
    source: main.c
    compile: gcc -std=gnu17 -O2 -static -w -DONLINE_JUDGE -o main {source} -lm
    run: "{program}/main"
    probe: "int main(void) { return 0; }"

  cpp: &cpp
    extensions: [.cpp, .cc, .cxx, .c++, .C]
    icpc_code: cpp
    source: main.cpp
    compile: g++ -std=gnu++17 -O2 -static -w -DONLINE_JUDGE -o main {source}
    run: "{program}/main"
    out_of_memory: 'std::bad_alloc'
    probe: "int main() { return 0; }"

  cpp98:
    <<: *cpp
    named_only: true
    compile: g++ -std=gnu++98 -O2 -static -w -DONLINE_JUDGE -o main {source}

  cpp20:
    <<: *cpp
    named_only: true
    compile: g++ -std=gnu++20 -O2 -static -w -DONLINE_JUDGE -o main {source}

  cpp23:
    <<: *cpp
    named_only: true
    compile: g++ -std=gnu++23 -O2 -static -w -DONLINE_JUDGE -o main {source}

  java:
    extensions: [.java]
    source: "{public_class}.java"
    # javac recurses once for each term of a long expression, hence its large stack.
    compile: >
      javac -J-Xmx512m -J-Xss64m -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData
      -J-XX:ActiveProcessorCount=1 -encoding UTF-8 -proc:none -nowarn -d . {source}
    # A large array must fit in the old generation, so that alone gets the whole memory limit.
    run: >
      java -Xmx{heap_mib}m -Xmn32m -Xss{stack_mib}m -XX:+UseSerialGC -XX:-UsePerfData
      -XX:ActiveProcessorCount=1 -XX:+ExitOnOutOfMemoryError -XX:+DisplayVMOutputToStderr
      -Xlog:disable -DONLINE_JUDGE=true -cp {program} {main_class}
    mounts: [/etc/java*]
    time_factor: 2
    memory_headroom_mib: 128
    out_of_memory: 'java\.lang\.OutOfMemoryError'
    probe: "class Main { public static void main(String[] words) {} }"

  kotlin:
    extensions: [.kt]
    compile: >
      kotlinc -J-Xmx1g -J-Xss64m -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData
      -J-XX:ActiveProcessorCount=1 -J-XX:-PrintWarnings -nowarn -include-runtime -d main.jar
      {source}
    compile_seconds: 120
    run: >
      java -Xmx{heap_mib}m -Xmn32m -Xss{stack_mib}m -XX:+UseSerialGC -XX:-UsePerfData
      -XX:ActiveProcessorCount=1 -XX:+ExitOnOutOfMemoryError -XX:+DisplayVMOutputToStderr
      -Xlog:disable -DONLINE_JUDGE=true -jar {program}/main.jar
    mounts: [/etc/java*, /usr/share/kotlin, /usr/share/java, /usr/share/maven-repo, /opt/kotlinc]
    time_factor: 2
    memory_headroom_mib: 128
    out_of_memory: 'java\.lang\.OutOfMemoryError'
    probe: "fun main(words: Array<String>) {}"

  python: &python
    extensions: [.py, .py3]
    icpc_code: python3
    source: main.py
    # Not py_compile, which passes bytes in a comment that the interpreter then refuses.
    compile:
      - python3
      - -Ic
      - &python_check "import sys, tokenize; sys.tracebacklimit = 0;
        [compile(tokenize.open(name).read(), name, 'exec') for name in sys.argv[1:]]"
      - "{source}"
    run: python3 -E -s -B {program}/{source}
    time_factor: 3
    memory_headroom_mib: 16
    out_of_memory: '(?m)^MemoryError'
    probe: "pass"

  pypy:
    <<: *python
    named_only: true
    compile: [pypy3, -Ic, *python_check, "{source}"]
    run: pypy3 -E -s -B {program}/{source}
    time_factor: 2
    memory_headroom_mib: 128

  python2:
    <<: *python
    extensions: [.py, .py2]
    icpc_code: python2
    named_only: true
    compile: python2 -E -s -m py_compile {source}
    run: python2 -E -s -B {program}/{source}

  pascal:
    extensions: [.pas, .pp, .dpr]
    compile: fpc -O2 -Sg -XS -l- -v0e -dONLINE_JUDGE -omain {main_source}
    run: "{program}/main"
    mounts: [/etc/fpc*.cfg]
    probe: "begin end."

  rust:
    extensions: [.rs]
    compile: >
      rustc --edition 2021 -O -C codegen-units=1 -C strip=debuginfo -A warnings --cfg ONLINE_JUDGE
      --crate-name main -o main {main_source}
    run: "{program}/main"
    out_of_memory: 'memory allocation of \d+ bytes failed'
    probe: "fn main() {}"

  go:
    extensions: [.go]
    compile: go build -p 1 -o main {source}
    compile_seconds: 120
    needs_home: true
    run: "{program}/main"
    mounts: [/usr/share/go-*, /usr/local/go]
    memory_headroom_mib: 16
    out_of_memory: '(?m)^(fatal error: )?runtime: out of memory'
    probe: "package main; func main() {}"

  # A jury's program that brings its own `build` and `run`. The shell starts them, since it takes
  # a script without "#!". It builds in a copy, so that what `build` changes is kept too.
  jury-scripts:
    extensions: []
    source: run
    compile: [sh, -c, 'cp -R .source/. . && if [ -e build ]; then ./build; fi']
    compile_seconds: 120
    needs_home: true
    run: [sh, -c, 'exec "$0" "$@"', "{program}/run"]
    may_fork: true
    mounts: [/etc/java*, /etc/fpc*.cfg, /usr/share/go-*, /usr/local/go, /usr/share/kotlin,
             /usr/share/java, /usr/share/perl*]
