#!/usr/bin/env bats
# Each verdict, for root and for an ordinary user. The programs are judged once, in one batch.
load ../../support/common
load ../../support/judging

write_memory_hogs() {
    c_program all/heap.c 'for (int i = 0; i < 160; i++) memset(kept = malloc(1 << 20), 1, 1 << 20);' \
        'char *volatile kept;'
    c_program all/static.c 'for (int i = 0; i < sizeof a; i += 4096) a[i] = 1;' \
        'volatile char a[160 << 20];'
    c_program all/stack.c 'dive(1 << 20);' "$DIVE"
    echo 'int main() { char *volatile kept = new char[1L << 46]; }' >all/vast.cpp
}

setup_file() {
    local DIVE='int dive(int n) { volatile char a[200]; a[0] = 1; return n ? dive(n - 1) + a[0] : 0; }'
    enter_open_folder
    problem p 'time: 5s, memory: 64MiB'
    c_program all/right.c ''
    c_program all/wrong.c 'puts("2"); return 0;'
    c_program all/exit.c 'puts("1"); return 139;'
    c_program all/crash.c 'raise(SIGSEGV);'
    c_program all/abort.c 'fputs("gave\033 up\n", stderr); abort();'
    c_program all/deep.c 'dive(200000);' "$DIVE"
    c_program all/threads.c 'pthread_t t; if (pthread_create(&t, 0, f, 0) || pthread_join(t, 0)) return 1;' \
        'void *f(void *p) { return p; }'
    c_program all/spaces.c 'signal(SIGXFSZ, SIG_IGN); printf("1%*s", 40000000, ""); return 0;'
    c_program all/typo.c 'int x = undeclared;'
    c_program all/huge.c 'return a[getpid()];' 'int a[50000000] = {-1};'
    write_memory_hogs
    judge_as_each_user p all
}

setup() { enter_open_folder; }
teardown_file() { leave_open_folder; }

# apart LIMITS: goes on in a folder of its own, with a problem p.
apart() {
    mkdir -m 777 "test-$BATS_TEST_NUMBER"
    cd "test-$BATS_TEST_NUMBER" || return
    problem p "$1"
}

@test "AC, and WA with the checker's explanation" {
    gets right.c AC
    gets wrong.c WA 'maze 1'
    gets threads.c AC
}

@test "RE gives the code or the signal, and the last words as plain text" {
    gets exit.c RE 'exit code 139'
    gets crash.c RE SIGSEGV
    gets abort.c RE 'SIGABRT (signal 6, Aborted): gave? up'
}

@test "a hog of the heap, of static memory or of the stack is MLE" {
    gets heap.c MLE 'memory limit of 64 MiB'
    gets /static.c MLE
    gets stack.c MLE
}

@test "asking for more than the machine has is MLE" {
    gets vast.cpp MLE
}

@test "deep but legal recursion is AC, and its memory is measured" {
    gets deep.c AC
    (($(result_of deep.c '.tests[0].memory_kib') > 40000))
    (($(result_of right.c '.tests[0].memory_kib') < 4000))
}

@test "40 MB of trailing spaces are OLE, even with SIGXFSZ ignored" {
    gets spaces.c OLE 'output limit of 8 MiB'
}

@test "CE gives the compiler's first lines" {
    gets typo.c CE undeclared
}

@test "a 200 MB executable is CE" {
    gets huge.c CE 'over the limit of 64 MiB'
}

@test "a busy loop is TLE, and so is a sleep before the right answer" {
    apart 'time: 100ms'
    c_program all/busy.c 'while (clock() < 30 * CLOCKS_PER_SEC) continue;'
    c_program all/sleepy.c 'sleep(30);'
    judge_as_each_user p all
    gets busy.c TLE 'over the time limit of 100 ms'
    gets sleepy.c TLE 'wall time limit'
    [ "$(result_of busy.c '.tests[0].stopped')" = true ]
}

@test "500 trivial runs after a timeout keep their verdicts" {
    apart 'time: 400ms'
    mkdir t
    corridor 2 >t/0.in
    for i in {1..500}; do { corridor 1 && printf "%${i}s"; } >"t/$i.in"; done
    c_program first.c 'if (getchar() == 52) while (clock() < 30 * CLOCKS_PER_SEC) continue;'
    judge_as_each_user p first.c --tests t --all -j1
    for file in results*.json; do
        [ "$(result_of first.c '.tests[0].verdict' "$file")" = TLE ]
        [ "$(result_of first.c '[.tests[1:][] | select(.verdict == "AC")] | length' "$file")" = 500 ]
    done
}
