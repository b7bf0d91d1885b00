#!/usr/bin/env bats
# --reveal: what a report may hold of the secret tests.
load ../../support/common
load ../../support/judging
load ../../support/browser

# The program gives each test away in every way that it can.
setup_file() {
    cd "$BATS_FILE_TMPDIR" || return
    export XDG_CACHE_HOME=$PWD/.cache XDG_CONFIG_HOME=$PWD/.config
    mkdir p
    cat >p/problem.yaml <<'END'
format: 1
variant: push
groups:
  - {name: sample, tests: [{name: open, grid: SBT}]}
  - {name: secret, tests: [{name: a, grid: SB.T}, {name: b, grid: SB..T}, {name: c, grid: SB...T}]}
END
    c_program leak.c 'int n; scanf("%d", &n);
        if (n == 6) { puts("4"); return 0; }
        printf("OUT%d\n", n); fprintf(stderr, "ERR%d\n", n); return n == 5 ? 0 : 70 + n;'
    judge p leak.c --all
}

setup() {
    enter_test_folder
    cp -r "$BATS_FILE_TMPDIR"/{p,leak.c,results.json} .
}

# leaks WHICH: the marks of runs that stand in any form of the report.
leaks() {
    pushkit report results.json --reveal "$1" --json r.json --csv r.csv --junit r.xml --html r.html >r.txt
    grep -ohE '(OUT|ERR)[3-6]|code 7[3-6]' r.* | sort -u | xargs
}

@test "none leaves a secret test its verdict alone, and a sample all" {
    [ "$(leaks all)" = "ERR3 ERR4 OUT3 OUT4 OUT5 code 73 code 74" ]
    grep -q 'This page holds secret tests' r.html
    [ "$(leaks none)" = "ERR3 OUT3 code 73" ]
    run -1 grep -E "holds secret tests|$(jq -r .fingerprint results.json)" r.html
    [ "$(jq -c '[.submissions[0].tests[1:][] | del(.name, .verdict, .message)] | unique' r.json)" = \
        '[{"cpu_ms":0,"memory_kib":0,"hidden":true}]' ]
    [ "$(jq -r '.submissions[0].tests[] | "\(.name) \(.verdict)"' r.json | xargs)" = \
        'sample/open RE test #2 RE test #3 WA test #4 AC' ]
    run -1 grep -E 'secret/[abc]' r.*
    pushkit report r.json --json - | cmp - r.json
    browse r.html print 'DATA.shared.length + " " + JSON.stringify(DATA.submissions[0].tests.slice(1))' \
        go submission-1/test-3 text .message count '.player, pre, .meter'
    printed '1 [["RE"],["WA"],["AC"]]' "This test is secret, so only its verdict is shown." 0
}

@test "first shows one failure, which may be a sample" {
    [ "$(leaks first)" = "ERR3 OUT3 code 73" ]
    judge p leak.c --all --only secret
    [ "$(leaks first)" = "ERR4 OUT4 code 74" ]
    grep -q 'This page holds secret tests' r.html
    [ "$(leaks none)" = "" ]
    contains "$(<r.txt)" "test #1: the test is secret"
}

@test "judge conceals too, and a result file says which tests are samples" {
    judge p leak.c --all --reveal none
    run -1 grep -E 'ERR4|OUT5' results.json
    jq '.groups[0].samples = [] | .groups[1].samples = ["secret/b"]' "$BATS_FILE_TMPDIR/results.json" >results.json
    [ "$(leaks none)" = OUT5 ]
    [ "$(jq -c '[.groups[].samples]' r.json)" = '[null,["secret/b"]]' ]
}

@test "no name of a secret test is left in a group's name, or in the changes since an earlier run" {
    jq '.groups[1].name = "zeros" | .submissions[0].groups[1].name = "zeros"' results.json >new.json
    jq '.submissions[0] |= (.verdict = "AC" | .tests[].verdict = "AC")' new.json >old.json
    jq '.submissions[0] |= (.verdict = "RE" | .tests[0].verdict = "AC")' new.json >later.json
    run -0 pushkit report later.json --since old.json --reveal none --json r.json --csv r.csv
    contains "$output" 'AC -> RE, by test #2'
    run -1 grep -E 'secret/|zeros' r.json r.csv
}

@test "a misspelled choice is refused, and so is concealing a file in place" {
    run -2 pushkit report results.json --reveal some
    contains "$output" "--reveal takes none, first or all, not 'some'"
    run -2 pushkit report results.json --reveal none --json results.json
    cmp results.json "$BATS_FILE_TMPDIR/results.json"
}
