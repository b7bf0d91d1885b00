# The built-in languages. A table of your own, in the same form, changes or adds to these:
# see docs/judging.md.
format: 1
languages:
  c:
    extensions: [.c]
    source: main.c
    compile: gcc -std=gnu17 -O2 -static -w -DONLINE_JUDGE -o main {source} -lm
    run: "{program}/main"
    probe: "int main(void) { return 0; }"

  cpp:
    extensions: [.cpp, .cc, .cxx, .c++, .C]
    source: main.cpp
    compile: g++ -std=gnu++17 -O2 -static -w -DONLINE_JUDGE -o main {source}
    run: "{program}/main"
    out_of_memory: 'std::bad_alloc'
    probe: "int main() { return 0; }"

  java:
    extensions: [.java]
    source: "{public_class}.java"
    compile: >
      javac -J-Xmx512m -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData
      -J-XX:ActiveProcessorCount=1 -encoding UTF-8 -proc:none -nowarn -d . {source}
    # NewRatio leaves most of the heap to the old generation, where one large array must fit.
    run: >
      java -Xmx{memory_mib}m -Xss{stack_mib}m -XX:+UseSerialGC -XX:NewRatio=7 -XX:-UsePerfData
      -XX:ActiveProcessorCount=1 -XX:+ExitOnOutOfMemoryError -XX:+DisplayVMOutputToStderr
      -Xlog:disable -DONLINE_JUDGE=true -cp {program} {main_class}
    mounts: [/etc/java*]
    time_factor: 2
    memory_headroom_mib: 128
    out_of_memory: 'java\.lang\.OutOfMemoryError'
    probe: "class Main { public static void main(String[] words) {} }"

  python:
    extensions: [.py, .py3]
    source: main.py
    compile: python3 -I -m py_compile {source}
    run: python3 -I -B {program}/{source}
    time_factor: 3
    memory_headroom_mib: 16
    out_of_memory: '(?m)^MemoryError'
    probe: "pass"
