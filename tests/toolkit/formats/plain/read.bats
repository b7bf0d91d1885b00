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

@test "tests whose names differ only in case keep their own answers" {
    pair p/a.{in,ans} 1 && pair p/A.{in,ans} 2
    judge p right.sh
    scores right.sh 'AC 100'
    rm p/A.ans
    run -2 judge p right.sh
    contains "$output" 'A.ans is missing'
}

@test "a file that is named like the other tests' is missed if it has no partner" {
    pair p/input1.txt p/output1.txt 1
    put p/notes.tex x && put p/notes.out x && put p/a.out x
    judge p right.sh
    put p/input2.txt 2
    run -2 judge p right.sh
    contains "$output" 'output2.txt is missing'
    mv p/input2.txt p/output2.txt
    run -2 judge p right.sh
    contains "$output" 'input2.txt is missing'
}

@test "samples alone are not a problem" {
    pair p/sample/1.{in,ans} 1
    run -2 judge p right.sh
    contains "$output" 'there is no secret test, only samples'
    run -1 verify p
    said tests failed
}

@test "tests saved on Windows give the clean result, and UTF-16 is refused" {
    mkdir p
    printf '\xef\xbb\xbfhello\r\n' >p/1.in
    printf '\xef\xbb\xbf6\r\n' >p/1.ans
    printf 'a\0\r\n' >p/2.in && put p/2.ans 4
    put count.sh 'wc -c'
    run -0 judge p count.sh
    scores count.sh 'AC 100'
    [[ $output != *warning* && $(wc -c <p/1.in) == 10 ]]
    printf '\xff\xfe1\x002\x00\n\x00' >p/2.ans
    run -2 judge p count.sh
    contains "$output" 'the answer of 2: the text is UTF-16'
}

@test "another tool's settings, or a checker that would go unused, are refused by name" {
    pair p/tests/1.{in,out} 1
    put p/config.json '{"theme": "dark"}' && put p/check.sh cat
    judge p right.sh
    local name
    for name in problem.json problem.conf tests/data.yml config.yml tests/testdata.yaml; do
        put "p/$name" 'time_limit: 1000' 'scores: {1: 100}'
        run -2 judge p right.sh
        contains "$output" "$name: pushkit does not read"
        rm "p/$name"
    done
    testlib_checker p/check.sh
    run -2 judge p right.sh
    contains "$output" 'check.sh seems to be a checker'
    judge p right.sh --checker p/check.sh
    mv p/check.sh p/interactor.sh
    run -2 judge p right.sh
    contains "$output" interactor.sh
}

@test "--scoring shares 100 among the secret tests, or among the subfolders" {
    pair p/tests/sample/0.{in,out} 0
    pair p/tests/small/1.{in,out} 1 && pair p/tests/small/2.{in,out} 2
    pair p/tests/large/3.{in,out} 3 && pair p/tests/large/deep/4.{in,out} 4
    fails_on 0 not0.sh 'echo 9'
    points() { judge p right.sh not2.sh not0.sh "$@" >/dev/null && jq -c '[.submissions[].score]' results.json; }
    pushkit gen p
    [ "$(points --scoring all)" = '[100,0,0]' ]
    [ "$(points --scoring tests)" = '[100,75,100]' ]
    [ "$(points --scoring subtasks)" = '[100,50,100]' ]
    pair p/tests/5.{in,out} 5
    run -2 judge p right.sh --scoring subtasks
    contains "$output" 'the test tests/5 lies in no subfolder'
    run -2 judge p right.sh --scoring some
    contains "$output" "all, tests or subtasks, not 'some'"
    icpc_tests q/data/secret 1
    run -2 judge q right.sh --scoring tests
    contains "$output" 'is for a plain folder'
}

@test "--input-file and --output-file take the place of the standard streams" {
    pair p/1.{in,out} 1
    put files.sh 'cat add.in >add.out'
    judge p files.sh right.sh --input-file add.in --output-file add.out
    scores files.sh 'AC 100'
    scores right.sh 'WA 0'
    run -2 judge p files.sh --input-file ../add.in
    contains "$output" "must have plain names, unlike '../add.in'"
}
