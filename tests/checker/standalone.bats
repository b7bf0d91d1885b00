#!/usr/bin/env bats
# shellcheck disable=SC2094 # a file may be both the output and the answer; neither is written
# The single files that go into packages, built and called as judges do.
load ../support/common

setup_file() {
    cd "$BATS_FILE_TMPDIR" || return
    for convention in icpc testlib cms hustoj; do
        gcc -std=c99 "-DPUSHKIT_CONVENTION=\"$convention\"" -o "$convention" \
            "$BUILD/standalone/checker.c"
    done
    gcc -std=c99 -o validator "$BUILD/standalone/validator.c"
    gcc -std=c99 -o solution "$BUILD/standalone/solution.c"
}

setup() {
    enter_test_folder
    PATH=$BATS_FILE_TMPDIR:$PATH
    printf '1 4\nSB.T\n0 0\n' >in
    printf 'Maze #1\nEE\n\n' >right
    printf 'Maze #1\nEweE\n\n' >wrong
    why='maze 1: 2 pushes and 2 walks, but 2 pushes need only 0 walks'
}

@test "each file is strict C99 and C++, without a warning" {
    for file in "$BUILD"/standalone/{checker,validator,solution}.c; do
        for compiler in "gcc -std=c99" "clang -std=c99" "g++ -x c++" "clang++ -x c++"; do
            $compiler -Wall -Wextra -pedantic -Werror -fsyntax-only "$file"
        done
    done
}

@test "icpc: 42, 43 and a judge message; a wrong answer file is neither" {
    mkdir feedback
    run -42 icpc in right feedback/ case_sensitive <right
    run -43 icpc in right feedback <wrong
    [[ $(<feedback/judgemessage.txt) == "$why" ]]
    run -3 icpc in wrong feedback/ <right
    run -3 icpc missing right feedback/ <right
    contains "$output" "cannot read the input file"
    run -3 icpc
}

@test "testlib: the verdict opens standard error" {
    run -0 --separate-stderr testlib --testset tests in right right
    [[ ${stderr?} == "ok 1 maze" ]]
    run -1 --separate-stderr testlib in wrong right
    [[ $stderr == "wrong answer $why" && $output == "$why" ]]
    run -3 --separate-stderr testlib in right wrong
    [[ $stderr == "FAIL "* ]]
}

@test "cms: a score on standard output, and status 0 for a rejection too" {
    run -0 --separate-stderr cms in right right
    [[ $output == 1.0 ]]
    run -0 --separate-stderr cms in right wrong
    [[ $output == 0.0 && $stderr == "$why" ]]
    run -3 cms in wrong right
}

@test "hustoj: the answer comes before the output" {
    run -0 hustoj in right right
    run -1 hustoj in right wrong
}

@test "the validator answers 42 or 43, and takes tighter limits" {
    run -42 validator <in
    run -43 validator --columns 3 <in
    contains "$output" "input:1:3: too many columns; the limit is 3"
    run -43 validator <right
}

@test "the solution answers" {
    solution <in | cmp - right
}

# The calls that a C program makes from among those in HUSTOJ's table for x86-64 (okcalls64.h).
# Any call outside that table, such as mremap, is a run-time error there.
@test "the programs keep to HUSTOJ's system calls, even when a route takes megabytes" {
    allowed='execve|arch_prctl|set_tid_address|set_robust_list|rseq|prlimit64|readlink|readlinkat'
    allowed+='|uname|getrandom|sysinfo|brk|mmap|mprotect|munmap|access|openat|newfstatat|fstat'
    allowed+='|read|pread64|write|lseek|dup3|close|exit_group'
    mkdir stairs
    printf '%s\n' 'format: 1' 'variant: pushing-boxes' 'limits: {rows: 250, columns: 250}' \
        'groups: [{name: secret, tests: [{name: a, shape: staircase}]}]' >stairs/problem.yaml
    pushkit gen stairs
    in=stairs/build/tests/secret/a.in
    strace -o solution.calls solution <"$in" >out
    (($(wc -c <out) > 1000000))
    strace -o checker.calls hustoj "$in" out out
    run -42 strace -o validator.calls validator --rows 250 <in
    run -1 grep -Ev "^($allowed)\(|^\+\+\+" ./*.calls
    grep -q '^mmap(NULL, [0-9]\{7\}' solution.calls
}

@test "the solution fits in the 65,535 bytes that HUSTOJ stores, with room for its settings" {
    (($(wc -c <"$BUILD/standalone/solution.c") < 64000))
}

@test "the grader gives a group its points only if those that it needs have passed" {
    gcc -std=c99 -Wall -Wextra -pedantic -Werror -o grader "$ROOT/toolkit/formats/icpc/assets/needs.c"
    [[ $(./grader needs needs-1 needs <<<$'AC 20\nAC 30\nAC 50') == "AC 100" ]]
    [[ $(./grader needs needs-1 needs <<<$'WA 0\nAC 30\nAC 50') == "AC 50" ]]
    [[ $(./grader needs needs-1 needs-1-2 <<<$'TLE 0\nAC 30\nWA 0') == "TLE 0" ]]
}
