#!/usr/bin/env bats
load ../../../support/common
load ../../../support/judging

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
    echo 'from multiprocessing.pool import ThreadPool; print(*ThreadPool(2).map(abs, [1]))' >all/right.py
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

# needs TOOL: as the sandbox would find it.
needs() { PATH=/usr/local/bin:/usr/bin:/bin command -v "$1" >/dev/null || skip "$1 is not installed"; }

@test "Pascal: the test's size is read, and an error is named" {
    needs fpc
    printf 'var w: integer; { \xCD\xC6 } begin read(w); writeln(w - 2) end.' >all/right.pas
    echo 'begin writeln(1) end' >all/broken.pas
    run -0 judge p all
    gets right.pas AC
    grep -E 'broken.pas +main.pas.*Syntax error' <<<"$output"
    mkdir -p q/data/secret q/submissions/accepted/two
    echo 'name: One' >q/problem.yaml
    echo 1 | tee q/data/secret/1.in >q/data/secret/1.ans
    echo '{ first } unit a; interface const one = 1; implementation end.' | tee unit.pas >q/submissions/accepted/two/a.pas
    echo 'uses a; begin writeln(one) end.' >q/submissions/accepted/two/b.pas
    judge q q/submissions/accepted/two unit.pas --time-limit 5s
    gets two AC
    gets unit.pas CE
}

@test "Rust: the test's size is read, an error is named, and a hog is MLE" {
    needs rustc
    echo 'fn main() { let mut s = String::new(); std::io::stdin().read_line(&mut s).unwrap();
        println!("{}", s.as_bytes()[0] - 50); }' >all/right.rs
    echo 'fn main() { absent(); }' >all/broken.rs
    echo 'fn main() { print!("{:?}", vec![1u8; 200 << 20].iter().max()); }' >all/hog.rs
    run -0 judge p all
    gets right.rs AC
    gets hog.rs MLE
    grep -E 'broken.rs .*absent' <<<"$output"
}

@test "Go: the test's size is read, an error is named, and a hog is MLE" {
    needs go
    echo 'package main; import "fmt"; func main() { var w int; fmt.Scan(&w); fmt.Println(w - 2) }' >all/right.go
    echo 'package main; func main() { absent() }' >all/broken.go
    echo 'package main; func main() { b := make([]byte, 200 << 20); for i := range b { b[i] = 1 } }' >all/hog.go
    echo 'package other; func main() {}' >all/library.go
    run -0 judge p all
    gets library.go CE 'not to a main program'
    gets right.go AC
    gets hog.go MLE
    grep -E 'broken.go .*absent' <<<"$output"
}

@test "Go: a module may have packages, and be for a later release" {
    needs go
    local program=m/submissions/accepted/mine
    mkdir -p m/data/secret $program/{cmd,aid}
    echo 'limits: {time_limit: 5}' >m/problem.yaml
    echo 1 | tee m/data/secret/1.in >m/data/secret/1.ans
    printf '%s\n' 'module mine' 'go 1.18.4' 'toolchain go1.99.0' >$program/go.mod
    echo 'package aid; const One = "1"' >$program/aid/one.go
    echo 'package main; import ("mine/aid"; "syscall"); func main() { syscall.Write(1, []byte(aid.One)) }' >$program/cmd/solve.go
    judge m $program
    gets mine AC
}

@test "Kotlin: the test's size is read, by a main function in an object" {
    needs kotlinc
    echo 'package my.work
        object Work { @JvmStatic fun main(words: Array<String>) {
            println(readLine()!!.split(" ")[0].toInt() - 2) } }' >all/Right.kt
    judge p all
    gets Right.kt AC
}

@test "--language chooses among the languages of an extension, and leaves other files alone" {
    needs pypy3
    echo 'import sys; print(int(sys.implementation.name == "pypy"))' >all/a.py
    echo 'extern "C" int puts(const char *); consteval auto one() { return "1"; } int main() { puts(one()); }' >all/new.cpp
    judge p all --language pypy
    gets a.py AC
    gets new.cpp CE 'it compiles with --language cpp20'
    run -0 judge p all --language CPP20 --language go
    gets a.py WA
    gets new.cpp AC
    contains "$output" '--language go: no submission'
    run -2 judge p all --language pypi
    contains "$output" "did you mean 'pypy'"
}

@test "old C++ is pointed to C++98, and passes there" {
    printf '%s\n' '#include <cstdio>' '#include <utility>' 'using namespace std;' 'int move = 1;' \
        'int main() { char line[99]; gets(line); printf("%d\n", move); }' >all/old.cpp
    run -0 judge p all
    contains "$output" '--language cpp98'
    judge p all --language cpp98
    gets old.cpp AC
}

@test "Java: only a static main starts it, a missing one is named, and one array may fill the limit" {
    echo 'class A { void main() {} } class B { public static void main(String[] w) {
        System.out.println(new byte[62 << 20].length >> 25); } }' >all/two.java
    echo 'public class A { void solve() {} }' >all/none.java
    judge p all
    gets two.java AC
    gets none.java CE 'public static void main'
}

@test "a comment that is not UTF-8 is passed over, or is a CE that names the encoding" {
    printf 'int puts(const char *); int main(void) { puts("1"); } // \xCD\xC6\n' >all/a.c
    printf 'print(1) # \xE9t\xE9\n' >all/first.py
    printf '\n\nprint(1) # \xCD\xC6\n' >all/later.py
    printf '# coding: gbk\nprint(1) # \xCD\xC6\n' >all/declared.py
    judge p all
    gets a.c AC
    gets first.py CE encoding
    gets later.py CE utf-8
    gets declared.py AC
}

@test "a program over the limit on size says so, and a source cannot pass for a killed compiler" {
    c_program all/large.c 'if (table[getchar()]) return 1;' 'char table[100 << 20] = {1};'
    echo '#error gcc: fatal error: Killed signal terminated program cc1' >all/liar.c
    judge p all
    gets large.c CE 'over the limit of 64 MiB'
    gets liar.c CE
}

@test "a compiler that is killed is JE, and that is not remembered" {
    touch all/a.self all/a.child
    cat >table.yaml <<'EOF'
languages:
  self: {extensions: .self, run: echo 1, compile: "sh -c 'kill -KILL $$'"}
  child:
    extensions: .child
    run: echo 1
    compile: [sh, -c, 'echo "gcc: fatal error: Killed signal terminated program cc1" >&2; exit 1']
EOF
    run -3 judge p all --languages table.yaml
    gets a.self JE killed
    gets a.child JE killed
    [ -z "$(find .cache -type f)" ]
}

@test "a table that defined a language before it was built in keeps its meaning" {
    echo 'BEGIN { print 1 }' | tee all/a.go >all/a.kt
    touch all/a.cc
    cat >table.yaml <<'EOF'
languages:
  go: {extensions: .go, run: 'awk -f {program}/{source}'}
  kotlin: {extensions: .kt, run: 'awk -f {program}/{source}'}
  cpp: {extensions: .cpp}
EOF
    run -0 judge p all --languages table.yaml
    gets a.go AC
    [ "$(result_of a.kt '"\(.verdict) \(.time_limit_ms)"')" = 'AC 5000' ]
    contains "$output" 'no known language: all/a.cc'
}

@test "the precompiled header is built once it pays, and changes no verdict" {
    local header='#include <bits/stdc++.h>'
    printf '%s\n' "$header" 'int main() { std::cout << 1; }' >all/plain.cpp
    judge p all
    [ ! -e .cache/pushkit/headers ]
    printf '%s\n' "// twice" "$header" "$header" 'int main() { std::cout << 1; }' >all/twice.cpp
    printf '%s\n' '#define NDEBUG' "$header" 'int main() { assert(0); puts("1"); }' >all/macro.cpp
    printf '%s\n' "$header" 'int main() { assert(0); puts("1"); }' >all/assert.cpp
    judge p all
    [ -d .cache/pushkit/headers ]
    gets twice.cpp AC
    gets macro.cpp AC
    gets assert.cpp RE
}

@test "the cache is trimmed to its bound, the least recently used first" {
    c_program all/a.c ''
    judge p all
    local old own=.cache/pushkit/notes.txt
    old=.cache/pushkit/records/$(printf '%064d' 1)
    head -c 3M /dev/zero | tee "$own" >"$old"
    touch -d yesterday "$old" "$own"
    c_program all/b.c ';'
    PUSHKIT_CACHE_MIB=4 judge p all
    [ ! -e "$old" ]
    [ -e "$own" ]
    [ "$(find .cache/pushkit/outputs -type f | wc -l)" = 2 ]
}
