#!/usr/bin/env bats
# Plain folders of tests.
# shellcheck disable=SC2016
load ../../../support/packages

@test "a plain folder is paired by its names, in natural order" {
    pair a/10.in a/10.out 10 && pair a/2.in a/2.ans 2 && pair a/ONE.IN a/ONE.OUT 1
    run -0 judge a right.sh
    contains "$output" 'a: time limit: 2 s is assumed'
    [ "$(test_names)" = '2 10 ONE' ]
    pair b/input10.txt b/output10.txt 10 && pair b/input2.txt b/output2.txt 2
    pair b/in/3.txt b/out/3.txt 3 && pair b/x.in.4 b/x.out.4 4 && pair b/05 b/05.a 5
    put b/main.txt 'no test'
    judge b right.sh not2.sh
    [ "$(test_names)" = '05 input2 input10 x.in.4 in/3' ]
    scores not2.sh 'WA 0'
    put a/3.in 3 && put a/4.out 4
    run -2 judge a right.sh
    contains "$output" '3.ans is missing; `pushkit verify` lists 1 more fault'
    run -1 verify a
    said 'test 4' 'failed: 4.in is missing'
    mkdir empty
    run -2 judge empty right.sh
    contains "$output" 'no test such as 1.in'
}

@test "tests that look like mazes do not make a maze problem" {
    put p/1.in '3 1' '4 2 3' '0 0' && put p/1.out 7
    run -0 verify p
    said layout 'passed: p: 1 test, compared by tokens'
}
