#!/usr/bin/env bats
load ../support/common
load ../support/judging
load ../support/browser

audit() {
    # shellcheck disable=SC2046
    pushkit audit $(sandbox_flag) --json out.json "$@"
}

# wrong NAME CODE: right on corridors, but for CODE, which is run on each answer `n`.
wrong() {
    mkdir -p p/submissions/wrong_answer
    cat >"p/submissions/wrong_answer/$1" <<EOF
while (width := int(input().split()[0])):
    n = width - 2 if input().startswith("4 2") else -1
    $2
    print(n)
EOF
}

range() { jq -c --arg name "$1" '.ranges[] | select(.name == $name) | [.least, .most, .limit, .most_in]' out.json; }

setup() {
    enter_test_folder
    mkdir p
    cat >p/problem.yaml <<'EOF'
format: 1
variant: push
limits: {time: 10s, mazes: 3}
groups:
  - name: all
    tests:
      - {name: a, grid: SBT}
      - {name: b, parts: [{grid: SB.T}, {grid: BST}]}
      - {name: c, grid: SB...T}
EOF
    wrong always-one.py 'n = 1'
    wrong never-impossible.py 'n = abs(n)'
}

@test "it says which test catches which submission, and what hangs on one test" {
    mkdir p/submissions/accepted
    echo 'not run' >p/submissions/accepted/right.py
    run -0 audit p
    contains "$output" 'wrong_answer/always-one.py            2  .WW'
    contains "$output" 'Caught by one test alone: wrong_answer/never-impossible.py, by all/b'
    contains "$output" 'Wrong submissions caught: 2 of 2'
    [ "$(jq -c '[.tests[].catches | length]' out.json)" = '[0,2,1]' ]
    [ "$(jq -c '.submissions[0].caught_by' out.json)" = '["all/b","all/c"]' ]
    [ "$(jq -c '[.survivors, .caught_once]' out.json)" = '[[],["wrong_answer/never-impossible.py"]]' ]
}

@test "a survivor is named and fails the audit" {
    wrong five.py 'n = min(n, 4)'
    run -1 audit p --html out.html
    contains "$output" 'Survives: wrong_answer/five.py'
    contains "$output" 'Wrong submissions caught: 2 of 3'
    [ "$(jq -c .survivors out.json)" = '["wrong_answer/five.py"]' ]
    grep -q five.py out.html
}

@test "it measures the impossible share, the ranges and the boundaries" {
    run -0 audit p
    contains "$output" 'Mazes: 4, of which 1 (25.0%) are impossible.'
    [ "$(range pushes)" = '[1,4,null,"all/c"]' ]
    [ "$(range columns)" = '[3,6,7,"all/c"]' ]
    [ "$(range mazes)" = '[1,2,3,"all/b"]' ]
    [ "$(jq -r '[.boundaries[] | select(.count > 0) | "\(.name)=\(.count)"] | join(" ")' out.json)" = \
        '1xN=4 smallest=2 one-maze=2 box-stuck=1' ]
    for boundary in Nx1 full-size most-mazes; do contains "$output" "Never reached: $boundary ("; done
}

@test "--tests audits anyone's files as they were saved, with duplicates and breaches of the format" {
    mkdir theirs
    corridor 2 >theirs/1.in
    printf '3 1\r\n4 2 3\r\n4 1\r\n4 2 0 3\r\n0 0\r\n' >theirs/2.in
    run -1 audit p --tests theirs
    contains "$output" 'maze 2 of 2 is maze 1 of 1'
    contains "$output" 'invalid: line 1, column 4'
    [ "$(jq -c '[.duplicate_count, .survivors]' out.json)" = '[1,["wrong_answer/never-impossible.py"]]' ]
    run -1 audit p --tests theirs/1.in
    [ "$(jq .mazes out.json)" = 1 ]
    [ ! -e p/build/tests ]
}

@test "broken tests, a broken submission and an empty catalogue are each reported" {
    printf '3 1\n4 2 7\n0 0\n' >bad.in
    run -2 audit p --tests bad.in
    contains "$output" 'bad.in:2:5:'
    wrong broken.py 'if'
    run -2 audit p
    contains "$output" 'broken.py: it does not compile'
    rm -r p/submissions
    run -0 audit p
    contains "$output" 'there is no wrong submission to catch'
}

@test "a file with a bad cell is marked and left out, and the others are audited" {
    mkdir theirs
    printf '3 1\n4 2 7\n0 0\n' >theirs/1.in
    corridor 2 >theirs/2.in
    run -1 audit p --tests theirs
    contains "$output" 'theirs/1.in:2:5:'
    contains "$output" 'wrong_answer/always-one.py            1  -W'
    [ "$(jq -c '[.mazes, .tests[].left_out, .submissions[0].caught_by]' out.json)" = '[1,true,false,["2"]]' ]
}

@test "it names a sufficient set, and warns against dropping the rest" {
    run -0 audit p
    contains "$output" 'may catch mistakes that these programs do not make'
    [ "$(jq -c '[.sufficient, .tests[].adds_catch, .chosen]' out.json)" = '[["all/b"],false,true,false,null]' ]
}

@test "--max-tests keeps every catch and fills the room that is left, or says how many it takes" {
    run -0 audit p --max-tests 2
    [ "$(jq -c .chosen out.json)" = '["all/b","all/c"]' ]
    wrong four.py 'n = min(n, 3)'
    run -1 audit p --max-tests 1
    contains "$output" 'catching everything takes 2 tests'
    echo '  - {name: sample, tests: [{name: first, grid: SB..T}]}' >>p/problem.yaml
    run -0 audit p --max-tests 3
    [ "$(jq -c '.chosen | sort' out.json)" = '["all/b","all/c","sample/first"]' ]
    run -0 audit p --max-tests 2
    contains "$output" 'A package needs 3'
    run -2 audit p --max-tests 0
}

@test "each trait is explained, and a value that is no count is put in words" {
    mkdir theirs
    printf '5 3\n1 1 0 0 0\n3 4 2 0 0\n1 1 1 0 0\n0 0\n' >theirs/1.in
    run -0 audit p --tests theirs
    contains "$(grep '^revisit-loss' <<<"$output")" 'no route'
    contains "$output" 'how often the box must change direction'
    [ "$(jq -c '[.ranges[] | select(.or_more) | .name]' out.json)" = '["revisit-loss"]' ]
    jq -e 'all(.ranges[]; .meaning | length > 0)' out.json
}

@test "a submission whose compiler is missing is not checked, and never counts as caught" {
    touch p/submissions/wrong_answer/other.c
    echo 'languages: {c: {compile: no-such-cc}}' >table.yaml
    run -3 audit p --languages table.yaml
    contains "$output" 'Wrong submissions caught: 2 of 2'
    [ "$(jq -c .not_checked out.json)" = '["wrong_answer/other.c"]' ]
}

@test "the page says which tests are enough, and what each trait means" {
    run -0 audit p --html page.html
    browse page.html text '.sufficient, .worth' text '.ranges tbody tr:last-child .meaning'
    printed "1 of 3 tests is enough to give each program the same verdict: all/b." \
        "catches nothing new" sufficient "catches nothing new" ": $(jq -r '.ranges[-1].meaning' out.json)"
}

# subtasks: a copy of examples/stack, with 30 points for "1-small" and 70 for "2-large".
subtasks() { cp -r "$ROOT/examples/stack" s; }

@test "the sufficient tests keep each subtask's points, and points for a wrong program are named" {
    subtasks
    run -0 audit s
    [ "$(jq -c .sufficient out.json)" = '["secret/1-small/most","secret/2-large/most"]' ]
    [ "$(jq -c '.submissions[0].subtasks[0]' out.json)" = '{"score":0,"sole_guard":"secret/1-small/most"}' ]
    contains "$output" 'In secret/1-small, only the test secret/1-small/most takes points from wrong_answer/square.c.'

    cp s/data/secret/1-small/{least,most}.in && cp s/data/secret/1-small/{least,most}.ans
    run -0 audit s --html page.html
    contains "$output" 'caught: 2 of 2, but 1 of them still earns points'
    [ "$(jq -c '[.one_answer, .guesses, [.submissions[].overpaid]]' out.json)" = \
        '[["secret/1-small"],[{"prints":"\"1\"","score":30}],[true,false]]' ]
    browse page.html text '.findings li' text '[aria-label="Scores by subtask"] .cell'
    printed 'wrong_answer/square.c is filed as wrong, but earns 30 of 100 points, in secret/1-small.' \
        'All the answers in secret/1-small are the same.' \
        'A program that only prints "1" earns 30 of 100 points.' '30!' 0 30 0
}

@test "a test with points of its own is never spare, nor is the one that decides a verdict" {
    subtasks
    printf '%s\n' 'on_reject: continue' 'accept_score: 35' 'grader_flags: sum' >s/data/secret/2-large/testdata.yaml
    run -0 audit s
    [ "$(jq -c '.sufficient[-2:]' out.json)" = '["secret/2-large/most","secret/2-large/odd"]' ]
    wrong mixed.py 'n = 0 * (1 // (n - 1))'
    run -0 audit p
    [ "$(jq -c .sufficient out.json)" = '["all/a","all/b"]' ]
}

@test "the bounds that no test reaches come from a validator that can report them, in either form" {
    subtasks
    cat >s/input_validators/validate.py <<'END'
import sys
n, most = int(input()), int(sys.argv[1])
if sys.argv[2:3] == ["--constraints_file"]:
    print("here n", int(n == 1), int(n == most), n, n, 1, most, file=open(sys.argv[3], "w"), flush=True)
sys.exit(42)
END
    cat >s/input_validators/other.py <<'END'
import sys
if sys.argv[2:3] == ["--testOverviewLogFileName"]:
    print('"k": min-value-hit\nconstant-bounds "k": 0 ?', file=open(sys.argv[3], "w"), flush=True)
sys.exit(42)
END
    run -0 audit s
    contains "$output" $'No test in secret/1-small has the greatest k.\nNo test in secret/2-large has the greatest k, the least n (1).\n'
    [ "$(jq -c '.missed_bounds[-1]' out.json)" = '{"subtask":"secret/2-large","name":"n","end":"least","value":"1"}' ]
}
