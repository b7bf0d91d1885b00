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
    put p/testdata/check.sh 'cmp -s $2 $3 && echo "ok fine" >&2 || echo "wrong answer no" >&2'
    judge p right.sh not2.sh
    [ "$(jq -c '[.limits.time_ms, .submissions[].score]' results.json)" = '[3000,100,50]' ]
    put p/testdata/config.yaml 'time: 3s'
    earns p not2.sh 'WA 67'
}

# config LINE...: a config.yaml over the tests 1 to 3, which it may call *1, *2 and *3.
config() {
    for n in 1 2 3; do pair p/testdata/$n.{in,out} $n; done
    put p/testdata/config.yaml 'detail: [&1 {input: 1.in, output: 1.out}, &2 {input: 2.in, output: 2.out},' \
        '  &3 {input: 3.in, output: 3.out}]' "$@"
}

@test "Hydro's subtasks: sorted by id, scores on cases, and one for which nothing is left" {
    config 'subtasks:' '- {id: 5, score: 60, type: max, cases: [{<<: *1, score: 30}, *2]}' \
        '- {id: 2, score: 40, type: sum, cases: [*1, *3, *2]}'
    earns p not2.sh 'WA 56'
    [ "$(jq -c '[.groups[].name]' results.json)" = '["subtask2","subtask5"]' ]
    config 'subtasks: [{score: 0, cases: [*2]}, {score: 100, if: [1], type: max, cases: [*1, *2]}]'
    earns p not2.sh 'AC 100'
    contains "$(<judged.txt)" 'subtask1 does not count'
    config 'subtasks: [{score: 50, cases: [*2]}, {if: [1], cases: [*1]}, {score: 50, if: [2], cases: [*1]}]'
    earns p not2.sh 'WA 0'
    config 'cases: [*1, *2]' 'subtasks: [{cases: [*2]}]'
    earns p not2.sh 'WA 50'
}

@test "Hydro finds subtasks by the names of files, and misses no file" {
    put p/problem.yaml 'title: Echo'
    pair p/testdata/a1-1.{in,ans} 1 && pair p/testdata/a1-2.{in,ans} 2
    pair p/testdata/deep/a2_1.{IN,OUT} 1 && pair p/testdata/{input,output}3-1.txt 3
    earns p not2.sh 'WA 67'
    rm p/testdata/a1-2.ans
    refuses p 'a1-2.out is missing'
    mv p/testdata/a1-2.{in,out}
    refuses p 'a1-2.in is missing'
}

@test "Hydro's config.yml and config.ini" {
    config 'subtasks: [{score: 10, cases: [*1]}, {cases: [*2]}]'
    mv p/testdata/config.{yaml,yml}
    earns p not2.sh 'WA 10'
    rm p/testdata/config.yml
    printf '2\r\n1.in|1.out|1|30|65536\r\n2.in|2.out|2.5|70\r\n' >p/testdata/config.ini
    earns p/testdata not2.sh 'WA 30'
    [ "$(jq .limits.time_ms results.json)" = 2500 ]
}

@test "a Hydro subtask has limits of its own, unless a flag gives others" {
    config 'memory: 256m' 'subtasks: [{memory: 16m, cases: [*1]}, {cases: [*2]}]'
    put big.c '#include <stdio.h>' '#include <string.h>' 'volatile char room[1 << 25];' \
        '#ifdef ONLINE_JUDGE' '#error Hydro defines no macro' '#endif' \
        'int main(void) { for (int i = 0; i < 1 << 25; i += 999) room[i] = 1; putchar(getchar()); }'
    earns p big.c 'MLE 50'
    earns p big.c 'AC 100' --memory-limit 128MiB
}

@test "Hydro minds an interactive program's exit code only where it shows every detail" {
    put p/testdata/i.sh 'cat "$1"; read -r n; [ "$n" = "$(cat "$1")" ] && echo "ok " >&2 || echo "wrong answer" >&2'
    put crash.sh 'read -r n; echo "$n"; exit 3'
    config 'type: interactive' 'interactor: i.sh' 'cases: [*1]'
    earns p crash.sh 'RE 0'
    config 'type: interactive' 'interactor: i.sh' 'cases: [*1]' 'detail: false'
    earns p crash.sh 'AC 100'
    put mute.sh 'exit 3'
    earns p mute.sh 'WA 0'
}

# checked TYPE SCRIPT: two subtasks, of which the second needs the first.
checked() {
    config "checker_type: $1" 'checker: c.sh' 'subtasks: [{score: 25, cases: [*1]}, {if: [1], cases: [*2]}]'
    put p/testdata/c.sh "$2"
}

@test "Hydro's testlib checkers decide by their words, and a part is a wrong answer" {
    checked testlib 'echo points 0.5 half >&2; exit 7'
    earns p right.sh 'WA 12'
    checked testlib 'echo points 100 all >&2; exit 7'
    earns p right.sh 'AC 100'
    checked testlib 'exit 0'
    earns p right.sh 'WA 0'
    checked testlib 'echo "wrong answer score(7) some" >&2; exit 1'
    earns p right.sh 'WA 7'
    checked testlib 'echo wrong answer $(cat $2) >&2; exit 1'
    put sly.sh 'echo "status(1)score(25)"'
    earns p sly.sh 'WA 0'
}

@test "Hydro's other types of checker" {
    checked kattis 'echo 9 >$3/score.txt; exit 43' && earns p right.sh 'WA 9'
    checked hustoj 'cmp -s $2 $3 || exit 5' && earns p not2.sh 'WA 25'
    checked qduoj '[ $# = 2 ] && cmp -s $1 $2' && earns p not2.sh 'WA 25'
    checked lemon 'if cmp -s $2 $3; then echo $4; else echo 3.5; fi >$5' && earns p not2.sh 'WA 28'
    checked syzoj 'cmp -s user_out answer && echo 100 || echo 50' && earns p not2.sh 'WA 62'
}

@test "Hydro's manager, passes and handed-in answers" {
    config 'type: communication' 'manager: m.sh' 'num_processes: 1' 'cases: [*1, *2]'
    put p/testdata/m.sh 'read n; exec 3<$1 4>$2; echo $n >&4; read m <&3; [ $m = $n ] && echo 1 || echo 0.5'
    earns p not2.sh 'WA 75'
    config 'multi_pass: 2' 'checker_type: testlib' 'checker: c.sh' 'cases: [*1]'
    put p/testdata/c.sh 'cmp -s $1 $2 || { echo wrong answer >&2; exit 1; }' \
        'grep -q 1 $1 && echo 2 >nextpass.in; echo "ok " >&2'
    earns p right.sh 'AC 100'
    earns p not2.sh 'WA 0'
    put p/testdata/c.sh 'cmp -s $1 $2 || { echo wrong answer >&2; exit 1; }' \
        '[ "$HYDRO_MULTI_PASS" = 1 ] && echo 2 >nextpass.in; echo "ok " >&2'
    earns p right.sh 'AC 100'
    earns p not2.sh 'WA 0'
    put p/testdata/c.sh 'echo "ok $HYDRO_TIME_USAGE" >&2'
    refuses p 'the variable HYDRO_TIME_USAGE, which the checker reads'
    config 'type: submit_answer' 'subType: multi' 'filename: a#.txt' 'cases: [*1, *2]'
    put entry/a2.txt 2
    judge p --outputs entry
    [ "$(test_verdicts)" = 'WA AC' ]
}

@test "Hydro's user_extra_files: a header, and a grader with its script" {
    config 'user_extra_files: [f.h]' 'cases: [*2]'
    put p/testdata/f.h '#include <stdio.h>' 'int f(int);' 'int main(void) { putchar(f(getchar())); }'
    put f.c '#include "f.h"' 'int f(int n) { return n; }'
    earns p f.c 'AC 100'
    config 'user_extra_files: [grader.c, compile.sh]' 'cases: [*2]'
    mv p/testdata/{f.h,grader.c} && sed -i 1d f.c
    put p/testdata/compile.sh 'gcc -o foo foo.c grader.c'
    earns p f.c 'AC 100'
}

@test "what pushkit cannot do as Hydro does is refused by name" {
    config 'type: objective' && refuses p "Hydro's quizzes"
    config 'subtasks: [{if: [2], cases: [*1]}, {cases: [*2]}]' && refuses p 'needs itself or a later one'
    config 'checker_type: testlib' 'checker: rcmp6' && refuses p "Hydro's checker 'rcmp6' without its source"
    config 'checker_type: tsetlib' && refuses p "did you mean 'testlib'"
}
