#!/usr/bin/env bats
# DOMjudge's zip, where it means more than the ICPC package does.
# shellcheck disable=SC2016
load ../../../support/packages

time_limit() { judge p right.sh >/dev/null && jq .limits.time_ms results.json; }

@test "the time limit is problem.yaml's, or the ini file's, or 10 s" {
    icpc_tests p/data/secret 1
    put p/domjudge-problem.ini '; a comment' 'name = "Two' 'lines"' 'color = #ff0000'
    [ "$(time_limit)" = 10000 ]
    put p/domjudge-problem.ini 'timelimit = 4' "timelimit='1'"
    [ "$(time_limit)" = 1000 ]
    put p/problem.yaml 'limits: {time_limit: 3}'
    [ "$(time_limit)" = 3000 ]
    put p/domjudge-problem.ini 'name = One' 'time_limit = 1'
    run -0 judge p right.sh
    contains "$output" "domjudge-problem.ini:2: unknown key 'time_limit'; did you mean 'timelimit'?"
    put p/domjudge-problem.ini 'name = One' 'timelimit: 1'
    run -2 judge p right.sh
    contains "$output" 'domjudge-problem.ini:2: expected a line such as'
}

@test "an old package has its tests at the top" {
    put p/domjudge-problem.ini 'probid = p' 'timelimit = 1'
    pair p/p.1.{in,out} 1 && pair p/p.2.{in,out} 2
    judge p right.sh not2.sh
    scores right.sh 'AC 100'
    scores not2.sh 'WA 0'
}

@test "a script on the server is refused unless a flag stands in, and the package's own needs no asking" {
    icpc_tests p/data/secret 2
    put p/domjudge-problem.ini 'timelimit = 1' 'special_compare = float'
    run -2 judge p right.sh
    contains "$output" "such as 'float'; --checker or --float-tolerance can stand in"
    judge p not2.sh --float-tolerance 5
    scores not2.sh 'AC 100'
    put p/output_validators/zero.sh '[ "$(cat)" = 0 ] && exit 42; exit 43'
    judge p right.sh not2.sh
    [ "$(jq -c '[.submissions[].verdict]' results.json)" = '["WA","AC"]' ]
}

@test "accept_score is a whole group's, nothing is inherited, and comments say what to expect" {
    put p/problem.yaml 'type: scoring' && put p/.timelimit 2
    put p/data/testdata.yaml 'on_reject: continue' 'accept_score: 7'
    put p/data/secret/testdata.yaml 'on_reject: continue'
    icpc_tests p/data/sample 2
    icpc_tests p/data/secret/a 1 2 && put p/data/secret/a/testdata.yaml 'accept_score: 10'
    icpc_tests p/data/secret/b 3 4 && put p/data/secret/b/testdata.yaml 'accept_score: 30'
    put p/submissions/accepted/right.sh cat '# @EXPECTED_SCORE@: 40'
    put p/submissions/partial/not2.sh "$(cat not2.sh)" '# @EXPECTED_RESULTS@: WRONG-ANSWER' '# @EXPECTED_SCORE@: 31'
    mkdir p/submissions/partially_accepted && cp not2.sh p/submissions/partially_accepted
    run -1 verify p
    said partially_accepted/not2.sh 'passed: WA with 30'
    said accepted/right.sh 'passed: AC with 40 of 40'
    said partial/not2.sh 'failed: expected a score of 31, but got WA with 30'
    rm p/data/secret/testdata.yaml
    run -2 judge p right.sh
    contains "$output" 'data/secret has no testdata.yaml'
}

@test "a checker may score an output that it rejects" {
    put p/problem.yaml 'type: scoring' 'validation: custom'
    put p/domjudge-problem.ini 'timelimit = 2'
    icpc_tests p/data/secret 1 2
    put p/data/secret/testdata.yaml 'range: 0 100' 'on_reject: continue'
    put p/output_validators/score.sh 'cmp -s - $2 && echo 50 >$3/score.txt && exit 42' 'echo 5 >$3/score.txt; exit 43'
    judge p right.sh not2.sh
    scores right.sh 'AC 100'
    scores not2.sh 'WA 55'
}

@test "DOMjudge gives a test the flags of its own folder, and not those of one above" {
    put p/domjudge-problem.ini 'timelimit = 2'
    icpc_tests p/data/secret 1
    put near.sh 'echo 1.2'
    put p/data/testdata.yaml 'output_validator_flags: float_tolerance 0.5'
    judge p near.sh
    gets near.sh WA
    mv p/data/testdata.yaml p/data/secret
    judge p near.sh
    gets near.sh AC
}
