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

# task LINE...: a task.yaml over the tests 0 to 2, whose inputs are 1 to 3.
task() {
    for n in 0 1 2; do pair p/input/input$n.txt p/output/output$n.txt $((n + 1)); done
    put p/task.yaml 'name: same' 'title: Echo' 'time_limit: 3' 'memory_limit: 64' 'infile: ""' 'outfile: ""' "$@"
}

@test "CMS rounds a score, and takes its type from task.yaml only with n_input" {
    task && earns p not2.sh 'WA 67'
    task 'score_precision: 2' && earns p not2.sh 'WA 66.67'
    local type=('score_type: GroupMin' 'score_type_parameters: [[10, 1], [90, 2]]')
    put p/gen/GEN '#ST: 40' 1 '#ST: 60' 2 '3 # last'
    task "${type[@]}" && earns p not2.sh 'WA 40'
    task "${type[@]}" 'n_input: 3' && earns p not2.sh 'WA 10'
    task 'n_input: 2' && refuses p "'n_input' is 2, but gen/GEN has 3 tests"
}

@test "a CMS test may stand in several subtasks, by patterns or lists" {
    task 'n_input: 3' 'score_type: GroupMul' 'score_type_parameters: [[20, "000"], [80, "00[01]"]]'
    put p/check/checker '#!/bin/sh' 'echo 0.5'
    earns p right.sh 'AC 30'
    [ "$(test_names)" = '000 subtask2/000 001 002' ]
    rm -r p/check
    task 'n_input: 3' 'score_type: GroupThreshold' 'score_type_parameters:' \
        '- {max_score: 30, testcases: ["000", "002"], threshold: 1}' '- [70, ["001"], 1]'
    earns p not2.sh 'WA 30'
}

@test "task-maker's task.yaml.orig: dependencies, and what each solution says that it gets" {
    task && rm p/task.yaml
    put p/task.yaml.orig 'title: Echo' 'time_limit: 3' 'memory_limit: 64'
    put p/gen/GEN '#ST: 20' '#STNAME: a' '#STDEP: b' 1 '#ST: 30' '#STNAME: b' 2 '#ST: 50' '#STNAME: c' 3
    earns p not2.sh 'WA 50'
    mkdir p/sol && cp not2.sh p/sol/solution.sh
    put p/sol/honest.sh '# @check-accepted: c' '# @check-wrong-answer: a b' "$(<not2.sh)"
    put p/sol/proud.sh '# @check-accepted: *' "$(<not2.sh)"
    put p/sol/other.sh 'exit 1'
    run -1 verify p
    said sol/solution.sh 'failed: expected AC'
    said sol/honest.sh passed
    said sol/proud.sh 'failed: expected AC on 001, not WA'
    said sol/other.sh 'passed: RE'
}

@test "a CMS grader is compiled with the submission, and with EVAL" {
    task
    put p/sol/same.h 'int same(int);'
    put p/sol/grader.c '#include <stdio.h>' '#include "same.h"' 'int main(void) { putchar(same(getchar())); }'
    put p/sol/grader.py 'import same' 'print(same.same(input()))'
    put f.c '#include "same.h"' '#if defined EVAL && !defined ONLINE_JUDGE' 'int same(int n) { return n; }' '#endif'
    put f.py 'def same(n): return n'
    judge p f.c f.py right.sh
    scores f.c 'AC 100'
    scores f.py 'AC 100'
    scores right.sh 'CE 0'
}

@test "a CMS manager is run from its source, and an output-only task takes outputs" {
    task && rm -r p/output
    put p/check/manager.sh 'read n; exec 4>$2 3<$1; echo $n >&4; read m <&3; [ "$m" = $n ] && echo 1 || echo 0'
    put idle.sh 'read n'
    judge p right.sh idle.sh
    scores right.sh 'AC 100'
    scores idle.sh 'WA 0'
    run -2 judge p idle.sh --checker right.sh
    contains "$output" "--checker has no use: the problem's manager rules"
    rm -r p/check && task 'output_only: yes'
    refuses p 'the problem is output-only'
    put entry/output_002.txt 3
    judge p --outputs entry
    [ "$(test_verdicts)" = 'WA WA AC' ]
}

@test "what pushkit cannot do as CMS does is refused by name" {
    task 'output_only_testcases: "0"' && refuses p 'both a program and outputs'
    task && put p/task.yaml '' && refuses p 'task.yaml is empty'
    task 'max_score: 50' && mkdir p/managers && refuses p 'tasks for Terry'
    task && put p/check/controller.cpp '' && refuses p "task-maker's controllers"
}

@test "where nothing counts the tests, an answer without its input is missed" {
    put q/task.yaml 'name: q' 'infile: ""' 'outfile: ""'
    pair q/input/input0.txt q/output/output0.txt 1
    put q/output/output1.txt 2
    refuses q 'input/input1.txt is missing'
}
