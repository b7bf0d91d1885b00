#!/usr/bin/env bats
# Hydro's problems.
# shellcheck disable=SC2016
load ../../../support/packages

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
