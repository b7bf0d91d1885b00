#!/usr/bin/env bats
# DMOJ's problems.
# shellcheck disable=SC2016
load ../../../support/packages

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
