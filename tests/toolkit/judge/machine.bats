#!/usr/bin/env bats
# What real judges accept is accepted, and the machine's trouble is never the contestant's.
load ../../support/common
load ../../support/judging

setup() {
    enter_test_folder
    problem p
}

# both_ways ARGUMENT...: judges with the sandbox and without, for `gets`.
both_ways() {
    judge "$@"
    pushkit judge --no-sandbox --json results-bare.json "$@"
}

@test "tmpfile, a raised stack limit and a huge request that is never used are AC" {
    c_program all/spool.c 'FILE *file = tmpfile(); if (!file || fputs("x", file) < 0) return 1;'
    c_program all/stack.c 'if (setrlimit(RLIMIT_STACK, &(struct rlimit){1 << 29, -1})) return 1;' \
        '#include <sys/resource.h>'
    c_program all/unused.c 'char *volatile room = malloc(1L << 44);'
    c_program all/used.c 'volatile char *room = malloc(1L << 44); *room = 1;'
    both_ways p all
    for name in spool stack unused; do gets "$name.c" AC; done
    gets /used.c MLE
}

@test "a working file over the limit is OLE, even if the program handles that or hides the file" {
    echo 'open("log", "wb").write(bytes(9 << 20))' >named.py
    echo 'import tempfile; tempfile.TemporaryFile().write(bytes(9 << 20))' >hidden.py
    c_program blocked.c 'static char a[9 << 20]; sigset_t all; sigfillset(&all);
        sigprocmask(SIG_BLOCK, &all, 0); fwrite(a, 1, sizeof a, fopen("log", "w"));'
    both_ways p named.py hidden.py blocked.c
    for name in named.py hidden.py blocked.c; do gets "$name" OLE; done
}

@test "1,024 working files are allowed, and one more is OLE" {
    for count in 1024 1025; do
        c_program "all/$count.c" "char name[9];
            for (int i = 0; i < $count; i++) sprintf(name, \"%d\", i), close(creat(name, 0600));"
    done
    both_ways p all
    gets 1024.c AC
    gets 1025.c OLE
}

@test "a program that answers in a file is told so" {
    c_program a.c 'freopen("push.out", "w", stdout);'
    both_ways p a.c
    gets a.c WA 'printed nothing but wrote the file push.out'
}

@test "a crash under an inherited ulimit is a JE that names it, and is not cached" {
    problem p 'time: 100s'
    c_program a.c 'struct rlimit limit; getrlimit(RLIMIT_CPU, &limit); if (limit.rlim_cur < 99) return 1;' \
        '#include <sys/resource.h>'
    (ulimit -t 90 && run -3 judge p a.c)
    gets a.c JE "ulimit -t"
    judge p a.c
    gets a.c AC
}

@test "a soft limit that pushkit inherits does not reach the program" {
    c_program a.c 'for (int i = 0; i < 200; i++) if (dup(0) < 0) return 1;'
    (ulimit -Sn 100 && judge p a.c)
    gets a.c AC
}

@test "time spent waiting for a core is no wall time, however briefly the threads live" {
    problem p 'time: 400ms'
    c_program threads.c 'pthread_t t; for (int i = 0; i < 12; i++) pthread_create(&t, 0, f, 0), pthread_join(t, 0);' \
        'void *f(void *p) { for (clock_t end = clock() + 20000; clock() < end;); return p; }'
    judge p threads.c
    local core loops=()
    core=$(taskset -pc $$ | sed 's/.*[ ,-]//')
    for _ in {1..8}; do
        setsid taskset -c "$core" timeout 60 sh -c 'while :; do :; done' 3>&- &
        loops+=($!)
    done
    # shellcheck disable=SC2046
    run taskset -c "$core" pushkit judge $(sandbox_flag) p threads.c --time-limit 401ms --json results.json
    kill "${loops[@]}"
    gets threads.c AC
}

@test "a wall TLE, and a kill from outside, stand only if they happen again alone" {
    problem p 'time: 100ms'
    c_program sleeps.c "if (mkdir(\"$PWD/slept\", 0700) == 0) sleep(30);" '#include <sys/stat.h>'
    c_program killed.c "if (mkdir(\"$PWD/died\", 0700) == 0) raise(SIGKILL);" '#include <sys/stat.h>'
    pushkit judge p sleeps.c killed.c --no-sandbox --json results.json
    gets sleeps.c AC
    gets killed.c AC
}

@test "a seccomp rule that does not load stops the judging" {
    need_sandbox
    echo 'int seccomp_rule_add() { return -22; }' | gcc -shared -fPIC -x c -o refuse.so -
    c_program a.c ''
    run -3 env LD_PRELOAD="$PWD/refuse.so" pushkit judge p a.c
    contains "$output" 'a rule of the seccomp filter did not load'
}

@test "a test that is too large is refused, and a large one reaches every program whole" {
    mkdir t
    truncate -s 20G t/vast.in
    c_program all/a.c 'while (getchar() != EOF) n++; if (n < 3000000 || fchmod(0, 0) > 0) return 1;' \
        $'#include <sys/stat.h>\nint n;'
    run -2 judge p all --tests t
    contains "$output" 'vast.in'
    rm t/*
    { corridor 1 && head -c 3000000 /dev/zero | tr '\0' '\n'; } >t/large.in
    for name in b c d; do { cat all/a.c && echo "// $name"; } >"all/$name.c"; done
    judge p all --tests t
    [ "$(jq -c '[.submissions[].verdict] | unique' results.json)" = '["AC"]' ]
}
