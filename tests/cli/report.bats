#!/usr/bin/env bats
load ../support/common

setup() {
    enter_test_folder
    cp "$ROOT/tests/cli/golden/results-format-1.json" golden.json
}

# cells FILE: the CSV as JSON, a list of rows, read by another implementation.
cells() {
    python3 -c 'import csv, json, sys
print(json.dumps(list(csv.reader(open(sys.argv[1], encoding="utf-8-sig", newline="")))))' "$1"
}

xpath() { xmllint --xpath "$2" "$1"; }

# refused JQ_EDIT MESSAGE: the golden file, so edited, is refused.
refused() {
    jq "$1" golden.json >bad.json
    run -2 pushkit report bad.json
    contains "$output" "bad.json: $2"
}

@test "a result file of format 1 opens, and is written again byte for byte" {
    pushkit report golden.json --json - | cmp - golden.json
}

@test "the table is the one in the manual" {
    sed -n '/^\$ pushkit report results.json$/,/^```$/p' "$ROOT/docs/results.md" | sed '1d;$d' >wanted
    pushkit report golden.json | diff - wanted
}

@test "the CSV has a row for each submission and a column for each group with points" {
    pushkit report golden.json --csv scores.csv
    [ "$(head -c 3 scores.csv)" = $'\xef\xbb\xbf' ]
    [ "$(pushkit report golden.json --csv - | head -c 4)" = path ]
    cells scores.csv >rows
    [ "$(jq -r '.[0] | join(" ")' rows)" = "path contestant problem language verdict score cpu_ms memory_kib failed_test message score_easy score_hard" ]
    [ "$(jq -r '.[2] | del(.[9]) | join(" ")' rows)" = "contest/team2/boxes.py team2 boxes python WA 40 13 9532 hard/turn 40 0" ]
    contains "$(jq -r '.[2][9]' rows)" "row 2, column 4"
    contains "$(jq -r '.[3][9]' rows)" "main.c:1:25: error:"
    [ "$(jq -c 'map(length)' rows)" = "[12,12,12,12,12,12]" ]
}

@test "JUnit has a suite for each submission, with failures and skipped tests" {
    pushkit report golden.json --junit out.xml
    [ "$(xpath out.xml 'count(//testsuite)')" = 5 ]
    [ "$(xpath out.xml 'concat(//testsuite[2]/@tests, //testsuite[2]/@failures, //testsuite[2]/@skipped)')" = 411 ]
    [ "$(xpath out.xml 'string(//testsuite[2]/testcase[failure/@type="WA"]/@name)')" = hard/turn ]
    contains "$(xpath out.xml 'string(//testsuite[3]/testcase[@name="compilation"]/failure)')" "return x;"
    [ "$(xpath out.xml 'string(//testsuite[5]/@time)')" = 2.503 ]
}

@test "contestants' text stays text in every report" {
    jq '.submissions[2] += {path: "=cmd|\"/c x\"!A1,\u001b[2J<a>&]]>\n\u202e\uffff.c", contestant: " @SUM(1);-2+3",
        problem: "＝1+1", language: "+c", message: "\u001b]0;title\u0007\u009b\u0001\r</failure>"}' golden.json >odd.json
    pushkit report odd.json --json out.json --csv out.csv --junit out.xml >table
    [ "$(wc -l <table)" = 6 ]
    run -1 env LC_ALL=C grep -P '[\x01-\x09\x0b\x0c\x0e-\x1f]|\xc2\x9b|\xe2\x80\xae' table out.json out.csv out.xml
    [ "$(jq -c .submissions out.json)" = "$(jq -c .submissions odd.json)" ]
    [ "$(xpath out.xml 'string(//testsuite[3]/@name)')" = '=cmd|"/c x"!A1,\x1B[2J<a>&]]>\x0A\u202E\uFFFF.c' ]
    cells out.csv >rows
    [ "$(jq -r '.[3][0][:5], .[3][1:4][]' rows)" = "'=cmd"$'\n'"' @SUM(1);'-2+3"$'\n'"'＝1+1"$'\n'"'+c" ]
}

@test "a name in any script is shown as it is" {
    name=$'Zo\xc3\xab 王芳 علی\xe2\x80\x8cرضا'
    jq --arg name "$name" '.submissions[0].contestant = $name' golden.json >named.json
    contains "$(pushkit report named.json)" "$name"
    contains "$(pushkit report named.json --csv -)" "\"$name\""
}

@test "parts merge into the whole, in any order" {
    jq '.submissions |= [.[4], .[1]]' golden.json >a.json
    jq '.submissions |= [.[3], .[0], .[2]]' golden.json >b.json
    jq '.submissions = []' golden.json >none.json
    pushkit report a.json none.json b.json --json - | cmp - golden.json
    pushkit report b.json - --json b.json <a.json
    cmp b.json golden.json
}

@test "a later result replaces an earlier one, but JE replaces none" {
    jq '.submissions |= [.[0] + {path: .[1].path}]' golden.json >again.json
    run -0 --separate-stderr pushkit report golden.json again.json --json all.json
    contains "${stderr:?}" "contest/team2/boxes.py is WA in golden.json and AC in again.json; the later stands"
    [ "$(jq -c '[.submissions[].score]' all.json)" = "[100,100,0,0,0]" ]

    jq '.submissions |= [.[0] + {verdict: "JE", score: 0, tests: [], message: "gcc is missing"}]' golden.json >fault.json
    pushkit report golden.json fault.json --json - | cmp - golden.json
    pushkit report fault.json golden.json --json - | cmp - golden.json
    run -3 --separate-stderr pushkit report fault.json --junit out.xml
    contains "$stderr" "1 of 1 could not be judged (JE); the first is contest/team1/boxes.c: gcc is missing"
    [ "$(xpath out.xml 'string(//error/@message)')" = "gcc is missing" ]
}

@test "results of other tests, limits or points do not merge" {
    differs() {
        jq "$1" golden.json >other.json
        run -2 pushkit report golden.json other.json --json all.json
        contains "$output" "$2"
        [ ! -e all.json ]
    }
    differs '.limits.time_ms = 1000' "other.json: was judged with other limits than golden.json"
    differs '.groups[1].points = 41' "other tests, groups or points"
    differs '.groups[2].tests += ["hard/more"]' "other tests, groups or points"
    differs '.fingerprint |= "0" + .[1:]' "other test data"
    differs '.submissions |= [.[1] + {time_limit_ms: 10000}]' "python is 10000 ms, but was 6000 ms"
}

@test "a damaged result file is refused with its place and cause" {
    refused '.format = 2' "it has format 2, but this pushkit reads format 1"
    refused '.format = "1"' '"format" must be a whole number from 1'
    refused '[.]' "it is not a result file"
    refused '.fingerprint = "abc"' '"fingerprint" must be 64 hexadecimal digits'
    refused 'del(.limits.time_ms)' 'limits: "time_ms" is missing'
    refused '.problem.variant = "chess"' "problem: unknown variant 'chess'"
    refused '.groups[0].needs = ["hard"]' 'groups[0]: "needs" must list the names of earlier groups'
    refused '.groups[].points = 900000000' 'groups[1]: "points" must be a whole number'
    refused '.submissions[1].verdict = "OK"' "submissions[1]: unknown verdict 'OK'"
    refused '.submissions[1].groups = []' 'submissions[1]: "groups" must have one item for each group'
    refused '.submissions[1].tests[2].cpu_ms = -1' 'submissions[1]: tests[2]: "cpu_ms" must be a whole number'
    refused '.submissions[1].tests[2].name = "x"' "submissions[1]: tests[2]: 'x' is not in \"groups\""
    refused '.submissions[1].tests[2].evidence.rows = 4' 'submissions[1]: tests[2]: evidence: "grid" does not agree'

    head -c 900 golden.json >cut.json
    run -2 pushkit report cut.json
    [[ $output == cut.json:3:*": the file is empty or cut short"* ]]
    run -2 pushkit report - <<<"path,verdict"
    contains "$output" "<stdin>:1:4: "
    truncate -s 300M huge.json
    run -2 pushkit report huge.json
    contains "$output" "at most 256 MiB"
}

@test "a result file opens as an editor or a later release may save it" {
    { printf '\xef\xbb\xbf' && jq -S '.later = 1 | .submissions[].later = 2' golden.json | sed 's/$/\r/'; } >saved.json
    pushkit report saved.json --json - | cmp - golden.json
    iconv -t UTF-16 golden.json >wide.json
    run -2 pushkit report wide.json
    contains "$output" "UTF-16"
}

@test "a report can go into a pipe" {
    cmp <(pushkit report golden.json --json /dev/fd/9 9>&1 >/dev/null) golden.json
}

@test "a report that cannot be written is said so, and costs no other" {
    run -2 pushkit report golden.json --csv missing/scores.csv
    [ "$output" = "missing/scores.csv: cannot write the report: No such file or directory" ]
    run -2 pushkit report golden.json --json - --csv -
    contains "$output" "--json and --csv both write to -"
    run -2 pushkit report golden.json --junit out --html ./out
    run -2 pushkit report golden.json --json /dev/full --csv scores.csv
    contains "$output" "No space left"
    [ "$(wc -l <scores.csv)" = 6 ]
}

@test "the manual's rejudge with GNU parallel resumes, and merges to the result of one run" {
    mkdir -p problem contest/{a,"b b",c,absent}
    cat >problem/problem.yaml <<<'{format: 1, variant: push, groups: [{name: all, tests: [{name: line, grid: "SB.T"}]}]}'
    echo 'print(2)' >contest/a/push.py
    echo 'print(3)' >"contest/b b/push.py"
    echo 'print(2)' >contest/c/push.py
    touch contest/absent/notes.txt contest/a/._push.py
    echo '2/:' >machines
    # One job fails while its "machine" is down.
    mkdir bin
    cat >bin/pushkit <<EOF
#!/bin/sh
[ "\$1" = judge ] || exec "$BUILD/pushkit" "\$@"
echo "\$3" >>started
[ -e down ] && [ "\$3" = contest/c/push.py ] && exit 3
exec "$BUILD/pushkit" "\$@" --no-sandbox
EOF
    chmod +x bin/pushkit
    export PATH=$PWD/bin:$PATH PARALLEL_HOME=$PWD/.parallel
    mkdir "$PARALLEL_HOME"
    awk '/^## A rejudge/ { on = 1 } /^```$/ { file = "" } file { print >file }
        on && /^```sh$/ { file = "step" ++count }' "$ROOT/docs/results.md"

    bash step1
    touch down
    run -1 bash step2
    [ ! -e results.json ]
    rm down
    bash step2
    [ "$(sort started | tr '\n' ,)" = "contest/a/push.py,contest/b b/push.py,contest/c/push.py,contest/c/push.py," ]
    untimed='del(.. | .cpu_ms?, .memory_kib?)'
    [ "$(jq -c '[.submissions[].verdict]' results.json)" = '["AC","WA","AC"]' ]
    diff <(jq "$untimed" results.json) <(pushkit judge problem contest --json - | jq "$untimed")
}
