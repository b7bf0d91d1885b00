#!/usr/bin/env bats
load ../support/common

# problem FOLDER [YAML]: three tests of one row, whose answers are 1, 2 and 3.
problem() {
    mkdir -p "$1"
    cat >"$1/problem.yaml" <<EOF
format: 1
variant: push
groups:
  - {name: sample, tests: [{name: one, grid: SBT}]}
  - {name: small, points: 40, tests: [{name: two, grid: SB.T}]}
  - {name: large, points: 60, needs: [small], tests: [{name: three, grid: SB..T}]}
${2-}
EOF
    printf 'Push the box.\n\n## Input\n\nMazes.\n\n## Output\n\nPushes.\n' >"$1/statement.md"
    program "$1" accepted/right.py ''
}

# program PROBLEM NAME CODE: a right solution, with CODE run on the answer `n` before it is printed.
program() {
    mkdir -p "$(dirname "$1/submissions/$2")"
    printf 'n = int(input().split()[0]) - 2\n%s\nprint(n)\n' "$3" >"$1/submissions/$2"
}

# check NAME: "state: message" of that check in out.json.
check() { jq -r --arg name "$1" '.subjects[].checks[] | select(.name == $name) | "\(.state): \(.message)"' out.json; }

@test "a sound problem passes, with every kind of submission" {
    problem p 'expect: [{submission: "off", message: "expected 2"}, {submission: half, score: 40}, {submission: either, verdicts: [WA, RE]}]'
    program p wrong_answer/off.py 'n = 1'
    program p wrong_answer/deep/either.py 'assert n < 2'
    program p run_time_error/crash.py 'n // 0'
    program p partially_accepted/half.py 'n = min(n, 2)'
    pushkit gen p --lock
    run -0 pushkit verify p --json out.json
    contains "$output" "p: verified"
    [ "$(jq -c '[.format, .ok, .subjects[0].path, .subjects[0].kind]' out.json)" = '[1,true,"p","problem"]' ]
    [ "$(check tests)" = "passed: 3 generated" ]
    contains "$(check tests.lock)" passed
    contains "$(check partially_accepted/half.py)" "passed: WA with 40 of 100 points (large/three: maze 1: expected 3"
    contains "$(check wrong_answer/deep/either.py)" "passed: RE"
    contains "$(check 'margin over accepted in large')" "accepted/right.py takes"
    contains "$(jq -r '.subjects[0].checks[].name' out.json)" "stand-alone checker"
    contains "$(jq -r '.subjects[0].checks[].name' out.json)" "stand-alone validator"
}

@test "each kind of surprise fails, and so do tests that drifted" {
    problem p 'expect: [{submission: "reason", message: "walks"}, {submission: points, score: 60}, {submission: gone, score: 1}]'
    program p accepted/wrong.py 'n = 1'
    program p accepted/broken.py 'if'
    program p wrong_answer/right.py ''
    program p wrong_answer/reason.py 'n = 1'
    program p time_limit_exceeded/quick.py ''
    program p partially_accepted/points.py 'n = min(n, 2)'
    program p partially_accepted/nothing.py 'n = 0'
    program p wrong-answer/lost.py ''
    touch p/submissions/accepted/{notes.txt,.right.py.swp}
    printf 'limits: {time: 20s}\n' >>p/problem.yaml
    pushkit gen p --lock
    sed -i 's/grid: SBT/grid: TBS/' p/problem.yaml

    run -1 pushkit verify p --json out.json --junit out.xml
    contains "$output" "p: FAILED"
    contains "$(check tests.lock)" "sample/one.in has changed"
    contains "$(check accepted/right.py)" passed
    contains "$(check accepted/wrong.py)" "failed: expected AC, but got WA with 0 of 100 points (small/two: "
    contains "$(check accepted/broken.py)" "failed: expected AC, but got CE"
    contains "$(check wrong_answer/right.py)" "failed: expected WA, but got AC"
    contains "$(check wrong_answer/reason.py)" "failed: expected a message that matches 'walks'"
    contains "$(check time_limit_exceeded/quick.py)" "failed: expected TLE, but got AC"
    contains "$(check partially_accepted/points.py)" "failed: expected a score of 60, but got WA with 40"
    contains "$(check partially_accepted/nothing.py)" "failed: expected some of the points"
    [ "$(xmllint --xpath 'string(//testsuite/@failures)' out.xml)" = 8 ]
    contains "$(check wrong-answer)" "did you mean 'wrong_answer'?"
    contains "$(check accepted/notes.txt)" "warned: p/submissions/accepted/notes.txt is left out"
    [ "$(check 'expect gone')" = "warned: p/problem.yaml:7:85: no submission matches 'gone'" ]
    [[ $output != *swp* ]]
}

@test "a thin margin fails only under --timing, and --tolerance excuses only a near miss" {
    problem p 'limits: {time: 200ms}'
    rm -r p/submissions
    mkdir -p p/submissions/{accepted,time_limit_exceeded}
    # busy NAME MS: right, once its own CPU clock shows MS on the last test.
    busy() {
        printf '#include <stdio.h>\n#include <time.h>\nint main(void) { int n; scanf("%%d", &n);
            while (n == 5 && clock() < %s * 1000L) {} printf("%%d\\n", n - 2); }\n' "$2" >"p/submissions/$1"
    }
    named() { jq -r --arg state "$1" '[.subjects[0].checks[] | select(.state == $state).name] | join(",")' out.json; }
    margins="margin over accepted in large,margin under too slow in large"
    busy accepted/close.c 120
    busy time_limit_exceeded/narrow.c 260
    run -0 pushkit verify p --json out.json
    [ "$(named warned)" = "$margins" ]
    run -1 pushkit verify p --timing --json out.json
    contains "$(check 'suggested time limit')" "warned: none has both margins: accepted/close.c needs 0.2"
    [ "$(named failed)" = "$margins" ]

    busy accepted/over.c 300
    busy time_limit_exceeded/under.c 100
    run -1 pushkit verify p --json out.json
    [ "$(named failed)" = accepted/over.c,time_limit_exceeded/under.c ]
    busy accepted/endless.c 1000000
    run -1 pushkit verify p --tolerance 4 --json out.json
    [ "$(named warned)" = "accepted/over.c,time_limit_exceeded/under.c,$margins" ]
    [ "$(named failed)" = accepted/endless.c ]

    run -2 pushkit verify p --tolerance 4 --timing
    run -2 pushkit verify p --tolerance 101
    contains "$output" "from 1 to 100"
}

@test "a folder's problems and packages are all verified, and the worst status stands" {
    mkdir -p set/{a-bad,c-misnamed,.hidden,empty}
    problem set/round1/good
    printf 'format: 1\nvariant: pull\ngroups: []\n' | tee set/a-bad/problem.yaml set/.hidden/problem.yaml >set/c-misnamed/problem.yml
    echo "no archive" >set/b.zip
    echo '<testsuites/>' >set/earlier.xml
    ln -s . set/loop
    run -2 --separate-stderr pushkit verify set ./set/round1 --no-sandbox --json out.json --junit out.xml
    [ "$(jq -c '[.ok, (.subjects[] | .path, .ok)]' out.json)" = \
        '[false,"set/a-bad",false,"set/b.zip",false,"set/c-misnamed",false,"set/round1/good",true]' ]
    contains "$output" "1 of 4 verified; failed: set/a-bad, set/b.zip, set/c-misnamed"
    contains "${stderr:?}" "set/a-bad/problem.yaml:2:10: "
    [ "$(xmllint --xpath 'count(//testsuite[@failures = 0])' out.xml)" = 1 ]

    run -1 pushkit verify set/b.zip --no-sandbox
    run -2 pushkit verify set/b.zip --no-sandbox --json /dev/full --junit kept.xml
    [ "$(xmllint --xpath 'count(//failure)' kept.xml)" = 1 ]
    run -2 pushkit verify set/empty
    contains "$output" "set/empty: there is no problem.yaml and no package in it"
    run -2 pushkit verify nowhere
    contains "$output" "nowhere: cannot open"
}

@test "packages are found as zips, FPS files and folders, and a damaged one alone fails" {
    mkdir -p p set
    echo '{format: 1, variant: push, groups: [{name: sample, tests: [{name: a, grid: SBT}]}, {name: secret, tests: [{name: b, grid: SB.T}]}]}' >p/problem.yaml
    cp "$ROOT/problems/push/statement.md" p
    pushkit package p --format plain -o set/plain.zip
    pushkit package p --format fps -o set/fps.xml
    unzip -q set/plain.zip -d set/unpacked
    echo 7 >set/unpacked/1.out
    run -1 pushkit verify set --no-sandbox --json out.json --junit set/verify.xml
    [ "$(jq -c '[.subjects[] | .path, .kind, .ok]' out.json)" = \
        '["set/fps.xml","fps",true,"set/plain.zip","plain",true,"set/unpacked","plain",false]' ]
    contains "$(xmllint --xpath 'string(//testsuite[@name="set/unpacked"]//failure)' set/verify.xml)" 1.out
}

@test "the statement, the id and the total of the points are checked" {
    problem set/a 'id: same'
    problem set/b 'id: same'
    rm set/a/statement.md
    echo 'At most {{colums}} columns.' >>set/b/statement.md
    sed -i 's/points: 60/points: 50/' set/b/problem.yaml
    run -1 pushkit verify set --json out.json
    contains "$(check statement)" "warned: there is none"
    contains "$(check statement)" "failed: set/b/statement.md:"
    contains "$(check id)" "failed: set/b has the id 'same' too"
    contains "$(check id)" "failed: set/a has the id 'same' too"
    [ "$(check points)" = $'passed: 100 in all\nwarned: 90 in all, where most judges expect 100' ]
}

# package FOLDER: an ICPC package with one secret test, and nothing that has to be compiled.
package() {
    mkdir -p "$1"/{data/secret,submissions/accepted}
    printf '%s\n' 'name: One' 'uuid: 11111111-2222-4333-8444-555555555555' >"$1/problem.yaml"
    echo 1 | tee "$1/data/secret/1.in" >"$1/data/secret/1.ans"
    echo 'print(1)' >"$1/submissions/accepted/one.py"
}

@test "a check that cannot be made is status 3, and a set ends with what each problem has" {
    package set/a
    package set/b
    touch set/b/submissions/accepted/old.cobol
    run -3 pushkit verify set --no-sandbox --json out.json
    [ "$(jq -c '[.ok, (.subjects[] | .ok, .complete)]' out.json)" = '[false,true,true,false,false]' ]
    contains "$output" '1 of 2 verified; not all checked: set/b'
    contains "$output" --allow-unchecked
    contains "$(tr -s ' ' <<<"$output")" $'\nset/b NOT ALL CHECKED none 0 1 0 2 0 0 0 0 other 1, py'
    contains "$(check samples)" 'warned: no test is marked as a sample'
    contains "$(check uuid)" "warned: set/a has the uuid '11111111-2222-4333-8444-555555555555' too"
    run -0 pushkit verify set --no-sandbox --allow-unchecked
    contains "$output" '2 of 2 verified, 1 of them only in part'
}

@test "answer validators are run, and are held to the invalid answers" {
    package p
    mkdir p/answer_validators p/data/invalid_answer
    echo 'problem_format_version: 2025-09' >>p/problem.yaml
    echo 'import sys; sys.exit(42 if input() == open(sys.argv[1]).read().strip() else 43)' >p/answer_validators/same.py
    echo 1 | tee p/data/invalid_answer/{fine,other}.in >p/data/invalid_answer/fine.ans
    echo 2 >p/data/invalid_answer/other.ans
    run -1 pushkit verify p --no-sandbox --json out.json
    [ "$(check 'answer validators')" = 'passed: all valid, by 1 validator' ]
    [ "$(check invalid_answer/other)" = 'passed: rejected' ]
    [ "$(check invalid_answer/fine)" = 'failed: no validator rejects it' ]
    [ "$(check statement)" = 'warned: there is none' ]
    echo 2 >p/data/secret/1.in
    run -1 pushkit verify p --no-sandbox --json out.json
    contains "$(check 'answer validators')" 'failed: secret/1: same.py rejects it'
    rm p/data/secret/1.ans
    run -1 pushkit verify p --no-sandbox --json out.json
    contains "$(check tests)" failed
    [ -z "$(check accepted/one.py)" ]
}

@test "Polygon's tests of a validator and a checker are each held to their verdict" {
    mkdir -p q/{tests,v,c}
    echo 1 | tee q/tests/1{,.a} q/v/{1,2} q/c/{1,2,3}{,.a,.o} >/dev/null
    echo x | tee q/v/3 >q/c/2.a
    echo 'import sys; sys.exit(input() != "1")' >q/valid.py
    echo 'import sys; out, ans = (open(f, "rb").read() for f in sys.argv[2:4]); sys.exit(3 if b"x" in ans else out != ans)' >q/check.py
    # testset FOLDER VERDICT...
    testset() {
        echo "<testset><test-count>$(($# - 1))</test-count><input-path-pattern>$1/%d</input-path-pattern>
            <output-path-pattern>$1/%d.o</output-path-pattern><answer-path-pattern>$1/%d.a</answer-path-pattern>
            <tests>$(printf '<test verdict="%s"/>' "${@:2}")</tests></testset>"
    }
    echo "<problem short-name='q'><judging><testset name='tests'><time-limit>1000</time-limit>
        <memory-limit>268435456</memory-limit><test-count>1</test-count><input-path-pattern>tests/%d</input-path-pattern>
        <answer-path-pattern>tests/%d.a</answer-path-pattern><tests><test method='manual'/></tests></testset></judging>
        <assets><checker type='testlib'><source path='check.py' type='python.3'/>$(testset c ok crashed wrong-answer)</checker>
        <validators><validator><source path='valid.py' type='python.3'/>$(testset v valid invalid valid)</validator>
        </validators></assets></problem>" >q/problem.xml
    run -1 pushkit verify q --no-sandbox --json out.json
    [ "$(jq -r '.subjects[0].checks[] | select(.name | test("-test ")).state' out.json | xargs)" = \
        'passed failed failed passed passed failed' ]
}

@test "where no sandbox can start, only programs that come with pushkit run" {
    problem p
    rm p/submissions/accepted/*
    cp "$ROOT/problems/push/submissions/accepted/sides.c" p/submissions/accepted
    mkdir bin
    printf '#!/bin/sh\nexit 1\n' >bin/bwrap
    chmod +x bin/bwrap
    PATH=$PWD/bin:$PATH run pushkit verify p --json out.json
    contains "$(check accepted/sides.c)" 'passed: AC'
    echo >>p/submissions/accepted/sides.c
    PATH=$PWD/bin:$PATH run -3 pushkit verify p --json out.json
    contains "$(check submissions)" "accepted/sides.c is not one of pushkit's own programs"
    [ -z "$(check accepted/sides.c)" ]
}

@test "each check is printed as it ends, even into a pipe" {
    problem p 'limits: {time: 600s}'
    program p time_limit_exceeded/asleep.py 'import time; time.sleep(1000)'
    mkfifo table
    # The sleeper can hold a core for each of the three tests, and the other checks need one too.
    pushkit verify p -j 4 >table 3>&- &
    run -0 timeout 300 grep -m1 accepted/right.py table
    kill $!
    wait $! || true
}

@test "a second run finds its checks in the cache, and a changed problem does not" {
    problem p
    pushkit verify p >first.txt
    find .cache -type f | sort >files.txt
    pushkit verify p | diff - first.txt
    find .cache -type f | sort | diff - files.txt
    grep -q /checks/ files.txt
    echo '{{colums}}' >>p/statement.md
    run -1 pushkit verify p
}

@test "a missing compiler is the machine's fault" {
    problem p
    echo '{format: 1, languages: {python: {compile: no-such-python, run: no-such-python}}}' >languages.yaml
    run -3 pushkit verify p --languages languages.yaml --json out.json
    contains "$(check accepted/right.py)" "failed: expected AC, but got JE"
    run -3 env PATH=/nowhere "$BUILD/pushkit" verify p --no-sandbox
    contains "$output" gcc
}

@test "the manual's CI jobs are YAML whose verify step writes the reports that they keep" {
    awk '/^## In CI/ { on = 1 } /^```$/ { file = "" } file { print >file }
        on && /^```yaml$/ { file = "job" ++count }' "$ROOT/docs/ci.md"
    step=$(/usr/bin/python3 -c 'import yaml
github, gitlab = (yaml.safe_load(open(name)) for name in ("job1", "job2"))
step, = gitlab["verify"]["script"]
assert step in [each.get("run") for each in github["jobs"]["verify"]["steps"]]
assert gitlab["verify"]["artifacts"]["reports"]["junit"] == "verify.xml"
print(step)')
    mkdir -p problems/p pushkit
    ln -s "$BUILD" pushkit/build
    echo '{format: 1, variant: pushing-boxes, groups: [{name: sample, tests: [{name: a, grid: SBT}]}]}' >problems/p/problem.yaml
    bash -c "$step"
    [ "$(jq .ok verify.json)" = true ]
    contains "$(xmllint --xpath 'string(//testcase[@name="submissions"])' verify.xml)" "warning: there is none in submissions/accepted"
}
