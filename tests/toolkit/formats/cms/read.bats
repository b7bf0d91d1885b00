#!/usr/bin/env bats
# CMS's tasks.
# shellcheck disable=SC2016
load ../../../support/packages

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
