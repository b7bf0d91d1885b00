#!/usr/bin/env bats
# A contest from a list: its standings in every form, rejudging, and judging in parts.
load ../../support/common
load ../../support/judging
load ../../support/contest

round() {
    new_contest icpc '{list: list.csv}' 'name: Round' 'roster: roster.csv' 'duration: 2h' \
        'start: 2026-03-14T10:00:00+01:00'
    printf '%s\n' id,name ann,Ann 'bo,"=Bo, B."' cy,Cy dee,Dee >c/roster.csv
    right c/late.sh c/bo.sh c/cy.sh
    list ann,A,0:20:59,right.sh ann,A,0:05:00,wrong.sh ann,A,0:06:00,broken.c \
        bo,A,2026-03-14T09:40:30Z,bo.sh cy,B,'2026-03-14 10:40',cy.sh ann,B,2:00:01,late.sh
}

@test "the standings are the same in the terminal, JSON, CSV and scoreboard.json" {
    round
    run -0 contest --csv out.csv --scoreboard board.json
    contains "$output" "Round
Rank  Contestant    Solved  Penalty      A     B
   1  Ann (ann)          1       40  +1 20     .
   2  =Bo, B. (bo)       1       40   + 40     .
   2  Cy (cy)            1       40      .  + 40
   4  Dee (dee)          0        0      .     .
6 submissions: 4 AC, 1 WA, 1 CE"
    contains "$output" "late.sh (ann, B): AC, late"
    ranks_are '1 ann 1 40 100' '2 bo 1 40 100' '2 cy 1 40 100' '4 dee 0 0 0'
    holds '.submissions[-1] | [.time, .verdict, .late, .counts]' '2:00:01 AC true false'
    diff <(tr -d '\r' <out.csv | sed 's/^[^r0-9]*//') - <<'EOF'
rank,contestant,name,solved,penalty,score,"A","B",note
1,"ann","Ann",1,40,100,40,,"B came late"
2,"bo","'=Bo, B.",1,40,100,40,,""
2,"cy","Cy",1,40,100,,40,""
4,"dee","Dee",0,0,0,,,""
EOF
    [[ $(jq -c '[.time, .contest_time, .state.finalized != null, .rows[0], .rows[3].score]' board.json) == \
        '["2026-03-14T12:00:00.000+01:00","2:00:00",true,{"rank":1,"team_id":"ann","score":{"num_solved":1,"total_time":"0:40:00","time":"0:20:00"},"problems":[{"problem_id":"1001","num_judged":3,"num_pending":0,"solved":true,"time":"0:20:00"},{"problem_id":"B","num_judged":0,"num_pending":0,"solved":false}]},{"num_solved":0,"total_time":"0:00:00","time":null}]' ]]
}

@test "a stranger, an unknown label and a file that cannot be judged are all named" {
    round
    echo text >c/notes.pdf
    list anne,A,0:01:00,right.sh bo,AA,0:02:00,right.sh bo,b,0:03:00,gone.sh cy,A,0:04:00,notes.pdf
    run -3 contest
    contains "$output" "'anne' is not on the roster, and has a row of its own; the nearest is 'ann'"
    verdicts_are 'anne A AC'
    unjudged_are "right.sh: no problem has the label 'AA'; the nearest is 'A'" \
        'gone.sh: cannot open it: No such file or directory' \
        'notes.pdf: its extension is that of no known language'
    holds '.standings[] | select(.contestant == "bo") | .problems.B.pending' 1
}

@test "a JE makes the standings not final, and the status 3" {
    round
    echo '  lost: {extensions: .lost, run: "no-such-tool {source}", probe: x}' \
        >>"$XDG_CONFIG_HOME/pushkit/languages.yaml"
    echo x >c/a.lost
    list ann,A,0:01:00,a.lost ann,A,0:02:00,right.sh
    run -3 contest --csv out.csv --scoreboard board.json
    contains "$output" 'Round: the standings are not final'
    holds '[.final, .standings[0].penalty, .standings[0].problems.A.pending]' 'false 2 1'
    grep -q 'not final, A is pending' out.csv
    [[ $(jq .state.finalized board.json) == null ]]
}

@test "copies differ in white space alone, and are by different contestants" {
    new_contest best '{list: list.csv}'
    put c/a.sh 'echo 1'
    put c/b.sh $'\n  echo\t1\r'
    put c/c.sh 'echo 1;'
    : >c/empty.sh
    list ann,A,,a.sh bo,A,,b.sh cy,A,,c.sh cy,B,,c.sh ann,B,,empty.sh bo,B,,empty.sh
    run -0 contest
    contains "$output" $'white space:\n  a.sh (ann, A)\n  b.sh (bo, A)'
    holds '.copies[] | map(.path)' 'a.sh b.sh'
}

@test "after a test is added only that test runs, and --since says what it moved" {
    round
    put c/bo.sh "echo ran >>'$PWD/runs'; echo 1"
    # shellcheck disable=SC2016
    put c/right.sh 'read -r width _; echo $((width - 2))'
    contest --no-sandbox
    mv results.json old.json
    run -0 contest --no-sandbox --since old.json
    contains "$output" 'Nothing has changed since old.json.'
    sed -i 's/grid: SBT}/&, {name: two, grid: SB.T}/' c/first/problem.yaml
    run -0 contest --no-sandbox --since old.json
    contains "$output" "Changed since old.json:
  bo.sh (bo, A): AC -> WA, score 100 -> 0, by test secret/two
  bo: rank 2 -> 3, solved 1 -> 0, penalty 40 -> 0, score 100 -> 0
  dee: rank 4 -> 3"
    holds '.changed[] | [.path, .was, .now, .test]' 'bo.sh AC WA secret/two'
    [[ $(wc -l <runs) == 2 ]]

    mv results.json old.json
    problem c/first
    sed -i /cy.sh/d c/list.csv
    contest --no-sandbox --since old.json
    holds '(.changed[] | [.path, .was, .now, .test]), .removed[].path' 'bo.sh WA AC secret/two' cy.sh
}

@test "a run that is killed goes on from where it was" {
    new_contest best '{list: list.csv}'
    put c/a.sh "echo ran >>'$PWD/runs'; echo 1"
    put c/b.sh "[ -e '$PWD/again' ] || { touch '$PWD/waiting'; sleep 5; }; echo 1"
    list ann,A,,a.sh bo,A,,b.sh
    TMPDIR=$PWD pushkit contest c --no-sandbox -j1 3>&- &
    eventually test -e waiting
    kill -KILL $!
    touch again
    contest --no-sandbox
    verdicts_are 'ann A AC' 'bo A AC'
    [[ $(wc -l <runs) == 1 ]]
}

@test "judge and report take --since too, and refuse a file of the other kind" {
    round
    judge c/first c/right.sh c/wrong.sh
    mv results.json old.json
    sed -i 's/grid: SBT/grid: SB.T/' c/first/problem.yaml
    run -0 judge c/first c/right.sh c/wrong.sh c/bo.sh --since old.json
    contains "$output" 'c/wrong.sh: WA -> AC, score 0 -> 100, by test secret/one'
    cp results.json new.json
    run -0 pushkit report new.json --since old.json --json results.json
    holds '(.changed[] | [.path, .was, .now]), .added[].path' 'c/right.sh AC WA' 'c/wrong.sh WA AC' c/bo.sh
    run -2 contest --since old.json
    contains "$output" "old.json: --since takes a file that 'pushkit contest --json'"
    head -c 700 old.json >cut.json
    run -2 pushkit report new.json --since cut.json
    [[ $output == cut.json:*:*': the file is empty or cut short' ]]
}

@test "the manual's recipe for several machines gives the standings of one" {
    round
    contest
    jq .standings results.json >whole
    mv c contest
    echo 1/: >machines
    # shellcheck disable=SC2016 # the backquotes are Markdown
    sed -n '/^## Several machines/,/^## [^S]/{/^```sh$/,/^```$/{/^```/!p}}' "$ROOT/docs/contest.md" |
        sed "s/40/4/g; s/pushkit contest/& $(sandbox_flag)/" >recipe
    rm results.json
    HOME=$PWD bash -e recipe
    diff whole <(jq .standings results.json)

    export CONTEST=contest
    run -3 contest parts/[123].result
    contains "$output" 'no part has a result for this source'
    run -2 pushkit contest contest --json parts/*.result
    contains "$output" 'parts/1.result, which is a part'
    echo 'echo 3' >contest/bo.sh
    run -3 contest parts/*.result
    contains "$output" 'bo.sh: it could not be judged'
    problem contest/second 'time: 4s'
    run -2 contest parts/*.result
    contains "$output" 'problem B was judged with other tests, limits or points'
}

@test "the organizer's mistakes have a file, a line and a column" {
    round
    fails_with() {
        run -2 contest
        contains "$output" "$1"
    }
    list ann,A,0:01:00,right.sh 'ann,A,1:05,right.sh'
    fails_with "c/list.csv:3:7: '1:05' has two readings"
    echo ann,Again >>c/roster.csv
    fails_with "c/roster.csv:6:1: the id 'ann' is on the roster twice"
    sed -i 's/path: second/path: secnod/' c/contest.yaml
    fails_with 'c/contest.yaml:8:64: cannot open c/secnod'
    sed -i 's/^rules: icpc/rules: iccp/' c/contest.yaml
    fails_with "c/contest.yaml:2:8: unknown value 'iccp' for 'rules'; did you mean 'icpc'?"
}

@test "no report overwrites what the contest reads" {
    round
    for flag in --csv --html --scoreboard; do
        for file in c/list.csv c/roster.csv c/contest.yaml c/right.sh; do
            run -2 contest "$flag" "$file"
            contains "$output" "$flag would overwrite $file"
        done
    done
    put pages/ann.html mine
    run -2 contest --feedback pages
    [[ $(<pages/ann.html) == mine && ! -e results.json ]]
}

@test "the example contest fits the schema, and gives its standings" {
    /usr/bin/python3 -c 'import json, sys, jsonschema, yaml
jsonschema.validate(yaml.load(open(sys.argv[2]), yaml.BaseLoader) | {"format": 1, "time_factors": True}, json.load(open(sys.argv[1])))' \
        "$ROOT/docs/contest.schema.json" "$ROOT/examples/contest/contest.yaml"
    mkdir examples problems
    cp -r "$ROOT/examples/contest" examples
    cp -r "$ROOT/problems/push" problems
    CONTEST=examples/contest contest
    ranks_are '1 t1 2 101 200' '2 t3 1 6 100' '3 t2 1 31 100' '4 t4 0 0 0'
    holds '.submissions | map(.verdict)' 'WA AC AC AC WA AC AC'
}
