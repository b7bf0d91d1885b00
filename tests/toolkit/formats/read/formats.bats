#!/usr/bin/env bats
# Plain folders, and the packages of Polygon, DMOJ, Hydro and CMS.
# shellcheck disable=SC2016
load helpers

# A checker in testlib's convention, which takes an output with or without a sign.
testlib_checker() { put "$1" '[ "$(tr -d + <$2)" = "$(cat $3)" ] || exit 1; echo ok >&2'; }

test_names() { jq -r '[.submissions[0].tests[].name] | join(" ")' results.json; }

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
    run -0 judge a right.sh
    contains "$output" '3.ans is missing, so the test is left out'
    contains "$output" '4.in is missing'
    mkdir empty
    run -2 judge empty right.sh
    contains "$output" 'no test such as 1.in'
}

@test "tests that look like mazes do not make a maze problem" {
    put p/1.in '3 1' '4 2 3' '0 0' && put p/1.out 7
    run -0 verify p
    said layout 'passed: p: 1 test, compared by tokens'
}

@test "the flags choose a checker or a tolerance" {
    pair p/1.{in,ans} 1
    put plus.sh 'echo +$(cat)'
    put near.sh 'echo 1.001'
    testlib_checker check.sh
    put icpc.sh '[ "$(cat)" = 1.001 ] && exit 42; exit 43'
    verdicts() { judge p plus.sh near.sh "$@" >/dev/null && jq -r '[.submissions[].verdict] | join(" ")' results.json; }
    [ "$(verdicts)" = 'WA WA' ]
    [ "$(verdicts --checker check.sh)" = 'AC WA' ]
    [ "$(verdicts --checker icpc.sh --checker-style icpc)" = 'WA AC' ]
    [ "$(verdicts --float-tolerance 1e-2)" = 'AC AC' ]
    rm p/1.ans
    [ "$(verdicts --checker icpc.sh --checker-style icpc)" = 'WA AC' ]
    run -2 judge p plus.sh --checker check.sh --checker-style cms
    run -2 judge p plus.sh --time-limit 2
    contains "$output" 'a time with its unit'
}

@test "a Polygon package: groups, dependencies, tags and testlib's conventions" {
    put p/problem.xml '<problem short-name="echo"><judging input-file="" output-file=""><testset name="tests">
<time-limit>3000</time-limit><memory-limit>268435456</memory-limit>
<input-path-pattern>tests/%02d</input-path-pattern><answer-path-pattern>tests/%02d.a</answer-path-pattern>
<tests><test group="late" points="50"/><test group="each" points="10" sample="true"/><test group="each" points="40"/></tests>
<groups><group name="each" points-policy="each-test"/><group name="late" points-policy="complete-group">
<dependencies><dependency group="each"/></dependencies></group></groups></testset></judging>
<assets><checker><source path="files/check.sh"/></checker>
<validators><validator><source path="files/valid.sh"/></validator></validators>
<solutions><solution tag="main"><source path="solutions/right.sh"/></solution>
<solution tag="memory-limit-exceeded"><source path="solutions/not2.sh"/></solution></solutions></assets></problem>'
    for n in 1 2 3; do pair p/tests/0$n{,.a} $n; done
    testlib_checker p/files/check.sh
    put p/files/valid.sh '[ "$3" = --group ] && grep -qx "[123]"'
    mkdir p/solutions && cp right.sh not2.sh p/solutions
    (cd p && zip -qr '../echo-1$linux.zip' .)
    judge 'echo-1$linux.zip' right.sh not2.sh
    scores right.sh 'AC 100'
    scores not2.sh 'WA 40'
    run -1 verify p
    said inputs passed
    said solutions/right.sh passed
    said solutions/not2.sh 'failed: expected MLE, but got WA'
    sed -i 's/<judging/& treat-points-from-checker-as-percent="true"/' p/problem.xml
    put p/files/check.sh 'echo points 20 >&2; exit 7'
    judge p right.sh
    scores right.sh 'AC 20'
    put p/solutions/new.cpp 'static_assert(sizeof 1uz > 0 && __cplusplus > 202002L);' \
        'extern "C" int getchar(), putchar(int);' 'int main() { putchar(getchar()); }'
    sed -i 's|solutions/right.sh"|solutions/new.cpp" type="cpp.gcc14-64-msys2-g++23"|' p/problem.xml
    run -1 verify p
    said solutions/new.cpp 'warned: AC'
    rm p/tests/03 && touch p/doall.sh
    run -2 judge p right.sh
    contains "$output" 'run its doall.sh'
}

@test "a Pascal checker that cannot open a file is at fault, though its exit code is a rejection's" {
    pair p/1.{in,out} 1
    put check.pas "var f: text; begin assign(f, 'missing'); reset(f) end."
    run -3 judge p right.sh --checker check.pas
    contains "$(result_of right.sh '.verdict + .message')" 'JEthe checker failed: exit code 2'
}

@test "a DMOJ problem: batches, dependencies, an inner zip, and a failed case without points" {
    put p/init.yml 'archive: data.zip' 'test_cases:' '- {in: 1.in, out: 1.out, points: 0}' \
        '- {points: 20, batched: [{in: 2.in, out: 2.out}]}' \
        '- {points: 30, dependencies: [1], batched: [{in: 3.in, out: 3.out}]}' \
        '- {points: 50, in: 3.in, out: 3.out}'
    for n in 1 2 3; do pair $n.{in,out} $n; done
    zip -qm p/data.zip ./*.in ./*.out
    fails_on 1 not1.sh
    judge p right.sh not1.sh not2.sh
    [ "$(jq -c '[.submissions[].score]' results.json)" = '[100,0,50]' ]
    echo 'checker: sorted' >>p/init.yml
    run -2 judge p right.sh
    contains "$output" "does not support DMOJ's checker 'sorted'"
}

@test "a DMOJ batch that depends on itself or on a later one is refused with its place" {
    pair p/1.{in,out} 1
    local batch='batched: [{in: 1.in, out: 1.out}]'
    put p/init.yml 'test_cases:' "- {dependencies: [1], $batch}"
    run -2 judge p right.sh
    contains "$output" "init.yml:2:18: 'dependencies' names earlier batches, but there is none"
    put p/init.yml 'test_cases:' "- {$batch}" "- {dependencies: [2], $batch}"
    run -2 judge p right.sh
    contains "$output" "init.yml:3:19:"
}

@test "a Hydro problem: a score that is unset or 0 shares what is left" {
    put p/problem.yaml 'title: Echo'
    put p/testdata/config.yaml 'time: 3s' 'checker_type: testlib' 'checker: check.sh' 'subtasks:' \
        '- {id: 1, score: 20, type: sum, cases: [{input: 1.in, output: 1.out}, {input: 2.in, output: 2.out}]}' \
        '- {id: 2, score: 0, if: [1], cases: [{input: 3.in, output: 3.out}]}' \
        '- {id: 3, cases: [{input: 3.in, output: 3.out}]}'
    for n in 1 2 3; do pair p/testdata/$n.{in,out} $n; done
    testlib_checker p/testdata/check.sh
    judge p right.sh not2.sh
    [ "$(jq -c '[.limits.time_ms, .submissions[].score]' results.json)" = '[3000,100,50]' ]
    put p/testdata/config.yaml 'time: 3s'
    judge p not2.sh
    contains "$(result_of not2.sh .score)" 66.666
}

@test "a CMS task: subtasks from gen/GEN, and a built checker's shares" {
    put p/task.yaml 'title: Echo' 'time_limit: 3' 'memory_limit: 64' 'infile: ""' 'outfile: ""'
    put p/gen/GEN '#ST: 40' '1' '#COPY: two' '# ST: 60' '3'
    for n in 0 1 2; do pair p/input/input$n.txt p/output/output$n.txt $((n + 1)); done
    judge p right.sh not2.sh
    [ "$(jq -c '[.submissions[].score]' results.json)" = '[100,60]' ]
    put p/check/checker '#!/bin/sh' 'cmp -s $2 $3 && echo 1.0 || echo 0.25'
    judge p not2.sh
    [ "$(result_of not2.sh .score)" = 70 ]
}

@test "a folder of mixed problems gives one report, and misses no archive" {
    problem set/maze
    icpc_tests set/icpc/data/secret 1
    pair set/plain/tests/1.{in,out} 1
    pair set/stray.{in,out} 1
    (cd set/icpc && zip -qr ../UP.ZIP .)
    run -0 verify set --junit checks.xml
    [ "$(jq -c '[.subjects[] | .path, .kind]' checks.json)" = \
        '["set/UP.ZIP","icpc","set/icpc","icpc","set/maze","problem","set/plain","plain"]' ]
    [ "$(xmllint --xpath 'count(//testsuite)' checks.xml)" = 4 ]
    run -2 judge set right.sh
    contains "$output" 'name one problem'
}

@test "backslashes in a zip's names are read as folders, with a warning" {
    python3 -c 'import zipfile
with zipfile.ZipFile("p.zip", "w") as package:
    for name in ("in", "ans"): package.writestr("data\\secret\\1." + name, "1\n")'
    run -0 verify p.zip
    said archive 'warned: its names have backslashes'
    said layout 'passed: p: 1 test'
}

@test "--tests follows a linked folder, and names a test that an editor changed" {
    problem p
    put one.sh 'echo 1'
    mkdir tests store && ln -s ../store tests/hard && ln -s . tests/loop
    corridor 1 | sed 's/$/\r/' >tests/saved.in
    corridor 2 >store/b.in
    run -0 judge p one.sh --tests tests
    contains "$output" 'warning: tests/saved.in:1:'
    [ "$(test_names)" = 'saved hard/b' ]
    scores one.sh 'WA 0'
}

@test "a group without tests leaves the other groups their points" {
    put p/problem.yaml 'format: 1' 'variant: push' 'groups:' \
        '- {name: easy, points: 40, tests: [{name: a, grid: SBT}]}' \
        '- {name: hard, points: 60, tests: [{name: b, glob: none/*.in}]}'
    put one.sh 'echo 1'
    run -0 judge p one.sh
    contains "$output" "the group 'hard' has no tests"
    [ "$(result_of one.sh .score)" = 40 ]
}
