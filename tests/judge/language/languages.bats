#!/usr/bin/env bats
load ../../support/common
load ../../support/judging

setup() {
    enter_test_folder
    problem p 'time: 5s, memory: 64MiB'
    mkdir all
}

@test "Java works whatever its classes are called, and a full heap is MLE" {
    local main='public static void main(String[] words)'
    printf '\xEF\xBB\xBFpackage my.work;\r\n// public class Not\r\nclass Help {}\r\npublic final class Odd { %s { System.out.println(1); } }' \
        "$main" >'all/try 2.java'
    echo "class A { static long[][] kept = new long[40][]; $main { for (int i = 0; i < 40; i++) kept[i] = new long[1 << 20]; } }" >all/hog.java
    echo "class A { static int dive(int n) { return n == 0 ? 1 : dive(n - 1); } $main { System.out.println(dive(300000) * (new byte[48 << 20].length >> 25)); } }" >all/deep.java
    judge p all
    gets 'try 2.java' AC
    gets hog.java MLE
    gets deep.java AC
    [ "$(result_of hog.java .time_limit_ms)" = 10000 ]
}

@test "Python: a syntax error is CE, an exception RE, and a hog MLE" {
    echo 'print(1)' >all/right.py
    echo 'print 1' >all/old.py
    echo 'print(1 // 0)' >all/zero.py
    echo 'kept = [b"x" * (1 << 20) for _ in range(200)]' >all/hog.py
    echo 'kept = [0] * (1 << 50)' >all/vast.py
    judge p all
    gets right.py AC
    gets old.py CE SyntaxError
    gets zero.py RE ZeroDivisionError
    gets hog.py MLE
    gets vast.py MLE
}

@test "C++ names the exception, and an extension may be in capitals" {
    echo 'int main() { throw 1; }' >all/A.CPP
    judge p all
    gets A.CPP RE "throwing an instance of 'int'"
}

@test "a source that is empty, UTF-16 or too long is CE" {
    : >all/empty.c
    echo 'print(1)' | iconv -t UTF-16 >all/wide.py
    truncate -s 1T all/long.py
    judge p all
    gets empty.c CE main
    gets wide.py CE 'save it as UTF-8'
    gets long.py CE 'over the limit of 1 MiB'
}

@test "a user's table changes one key and adds a language" {
    c_program all/flag.c 'if (!FLAG) return 1;'
    echo 'BEGIN { print 1 }' >all/right.awk
    cat >table.yaml <<'EOF'
format: 1
languages:
  c:
    compile: gcc "-DFLAG=(2 - 1)" -o main {source}
  awk: {extensions: [.awk], run: [awk, -f, '{program}/{source}'], time_factor: 1.5}
EOF
    judge p all --languages table.yaml
    gets flag.c AC
    gets right.awk AC
    [ "$(result_of right.awk '"\(.language) \(.time_limit_ms)"')" = 'awk 7500' ]
}

@test "a missing or broken toolchain is JE, and the others are still judged" {
    c_program all/right.c ''
    touch all/a.cpp all/a.py all/a.java
    cat >table.yaml <<'EOF'
languages:
  cpp: {compile: 'no-such-g++ {source}'}
  java: {compile: 'false {source}'}
  python: {compile: ~, run: 'python3 --no-such-flag'}
EOF
    run -3 judge p all --languages table.yaml
    gets a.cpp JE 'no-such-g++ is not on PATH'
    gets a.java JE 'even an empty java program fails'
    gets a.py JE 'even an empty python program fails'
    gets right.c AC
}

@test "compilation has limits of time, memory and messages" {
    touch all/a.slow all/a.loud
    echo 'kept = b"x" * (3 << 30)' >all/a.greedy
    cat >table.yaml <<'EOF'
languages:
  slow: {extensions: .slow, compile: sleep 60, compile_seconds: 1, run: 'true'}
  loud: {extensions: .loud, compile: "sh -c 'seq 100000 >&2; false'", run: 'true'}
  greedy: {extensions: .greedy, compile: 'python3 {source}', run: 'true'}
EOF
    judge p all --languages table.yaml
    gets a.slow CE 'compiling took over 1 s'
    gets a.greedy CE MemoryError
    [ "$(result_of a.loud .message)" = "$(seq 20; echo ...)" ]
}

@test "a mistake in a table is named with its place" {
    while IFS='|' read -r text message; do
        echo "$text" >table.yaml
        run -2 judge p all --languages table.yaml
        contains "$output" "table.yaml:1:"
        contains "$output" "$message"
    done <<'EOF'
languages: {c: {time_facter: 2}}|did you mean 'time_factor'
languages: {c: {time_factor: '1,5'}}|a number from 0.1 to 100
languages: {c: {compile: 'gcc {sorce}'}}|did you mean '{source}'
languages: {c: {compile: 'gcc {source} && true'}}|no shell reads this
languages: {c: {compile: 'gcc "x'}}|quotes are closed
languages: {c: {run: ~}}|'run' is missing
languages: {c: {source: ../main.c}}|a name such as main.c
languages: {c: {mounts: [opt]}}|absolute paths
languages: {zig: {run: x}}|'extensions' is missing
languages: {zig: {extensions: [rs], run: x}}|such as [.cc, .cpp]
languages: [c]|names with their keys
{format: 2, dialects: {}}|needs a newer pushkit
EOF
}
