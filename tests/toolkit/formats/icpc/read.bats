#!/usr/bin/env bats
# The ICPC format in its versions.
# shellcheck disable=SC2016
load ../../../support/packages

legacy() {
    put p/problem.yaml 'name: Echo' "$@"
    icpc_tests p/data/sample 1
    icpc_tests p/data/secret 2 3
    put p/submissions/accepted/right.sh cat
}

# has_verdict NAME VERDICT [MESSAGE]
has_verdict() {
    [ "$(result_of "$1" .verdict)" = "$2" ] && contains "$(result_of "$1" .message)" "${3-}"
}

@test "the examples verify" {
    run -0 verify "$ROOT"/examples/{shelf,weigh,stack}
    [ "$(jq -c '[.subjects[] | .kind, .complete]' checks.json)" = '["icpc-2025",true,"icpc",true,"icpc",true]' ]
    said wrong_answer/same-crate.py 'passed: WA (secret/equal: those are not two different crates)'
    said time_limit_exceeded/no-flush.c 'passed: TLE'
    said wrong_answer/count-up.py 'passed: WA (secret/0617: ten guesses were not enough)'
    said partially_accepted/narrow.c 'passed: AC with 30 of 100 points'
}

@test "a time limit is derived and printed, unless a file or a flag states one" {
    legacy
    run -0 judge p right.sh not2.sh
    contains "$output" 'p: time limit: 1 s, derived as 5 x the '
    scores right.sh 'AC 100'
    scores not2.sh 'WA 0'
    put p/.timelimit 2.5
    judge p right.sh
    [ "$(jq .limits.time_ms results.json)" = 2500 ]
    put p/domjudge-problem.ini $'name = "Echo (easy)"\r' $'TimeLimit=\'3\' ; seconds\r'
    (cd p && zip -qr ../dom.zip .)
    judge dom.zip right.sh
    [ "$(jq -c '[.problem.name, .limits.time_ms]' results.json)" = '["Echo",3000]' ]
    judge p right.sh --time-limit 4s --memory-limit 64MiB
    [ "$(jq -c '[.limits.time_ms, .limits.memory_bytes]' results.json)" = '[4000,67108864]' ]
}

@test "flags are inherited, and follow those of problem.yaml" {
    legacy 'validator_flags: case_sensitive'
    put p/data/testdata.yaml 'output_validator_flags: float_tolerance 0.1'
    put p/data/secret/exact/testdata.yaml 'output_validator_flags: ""'
    icpc_tests p/data/secret/exact 4
    put near.sh 'read n; echo $n.01'
    judge p near.sh
    has_verdict near.sh WA "expected '4'"
    put p/data/testdata.yaml 'output_validator_flags: float_tolerence 0.1'
    run -3 judge p near.sh
    contains "$output" float_tolerence
}

@test "legacy groups nest, inherit their scores, and may have a grader" {
    legacy 'type: scoring'
    rm p/data/secret/*
    put p/data/testdata.yaml 'on_reject: continue' 'grader_flags: ignore_sample'
    put p/data/secret/testdata.yaml 'accept_score: 10' 'grader_flags: always_accept'
    icpc_tests p/data/secret/a 2 3
    put p/data/secret/b/testdata.yaml 'grader_flags: avg'
    icpc_tests p/data/secret/b/inner 4
    icpc_tests p/data/secret/b 5
    ln -s ../a/2.in ../a/2.ans p/data/secret/b
    judge p right.sh not2.sh
    scores right.sh 'AC 30'
    contains "$(result_of not2.sh .score)" 16.666
    put p/data/secret/b/testdata.yaml 'grading: custom' 'grader_flags: "7"'
    put p/graders/grade.sh 'echo AC $1'
    judge p right.sh
    scores right.sh 'AC 27'
    put p/data/secret/a/testdata.yaml 'range: 0 15'
    run -1 verify p
    said accepted/right.sh 'failed: its score of 20 in secret/a is outside the range from 0 to 15'
}

@test "a grader hears only the four verdicts of the format" {
    legacy 'type: scoring' 'limits: {time_limit: 5, memory: 64, output: 1}'
    put p/data/secret/testdata.yaml 'grading: custom'
    put p/graders/grade.sh 'case $(cat) in "WA 0") echo AC 5 ;; "RTE 0") echo AC 7 ;; esac'
    fails_on 2 chatty.sh yes
    put greedy.c '#include <stdio.h>' '#include <stdlib.h>' 'int main(void) {' \
        'if (getchar() == 49) return !puts("1");' \
        'for (;;) *(volatile char *)malloc(4096) = 1; }'
    judge p chatty.sh greedy.c
    [ "$(jq -c '[.submissions[] | .tests[1].verdict, .score]' results.json)" = '["OLE",6,"MLE",8]' ]
}

@test "without PyPy, Python runs with python3 and a warning" {
    legacy 'limits: {time_limit: 5}'
    put echo.py 'print(input())'
    put table.yaml 'languages: {pypy: {compile: ~, run: no-such-pypy}}'
    run -0 judge p echo.py --languages table.yaml
    contains "$output" 'pypy3 is not installed, so Python runs with python3'
    [ "$(result_of echo.py '.language + " " + .verdict')" = 'python AC' ]
}

@test "2025-09 scores groups, with require_pass and shares from the checker" {
    put p/problem.yaml 'problem_format_version: 2025-09' 'type: [scoring]' 'limits: {time_limit: 5}' \
        'constants: {half: 0.5}'
    icpc_tests p/data/sample 1
    put p/data/secret/a/test_group.yaml 'max_score: 20'
    icpc_tests p/data/secret/a/more 2
    put p/data/secret/b/test_group.yaml 'max_score: 30' 'require_pass: secret/a'
    icpc_tests p/data/secret/b 3
    put p/data/secret/c/test_group.yaml 'max_score: 50' 'score_aggregation: sum'
    icpc_tests p/data/secret/c 4 5
    put p/data/secret/c/5.yaml 'output_validator_args: [halve]'
    put p/output_validator/check.sh 'read got; [ "$got" = "$(cat $2)" ] || exit 43' \
        '[ -z "$4" ] || echo {{half}} >$3/score_multiplier.txt' 'exit 42'
    fails_on 1 not1.sh
    judge p right.sh not1.sh not2.sh
    [ "$(jq -c '[.max_score, .submissions[].score]' results.json)" = '[100,87.5,87.5,37.5]' ]
    put p/data/secret/test_group.yaml 'require_pass: sample'
    judge p not1.sh
    scores not1.sh 'WA 0'
}

@test "a draft is scored the legacy way wherever it has those keys" {
    legacy 'problem_format_version: 2023-07-draft' 'type: scoring' 'limits: {time_limit: 5}'
    rm p/data/secret/* p/data/sample/*
    icpc_tests p/data/secret/a 3 4
    put p/data/secret/a/testdata.yaml 'accept_score: 7'
    judge p right.sh
    scores right.sh 'AC 14'
}

@test "settings that have no effect are named, and flags may be a map" {
    legacy 'limits: {time_limit: 5}'
    put p/data/testdata.yaml 'output_validator_flags: {name: any, flags: float_tolerance 0.1}'
    put p/data/secret/testdata.yaml 'output_validator_flag: case_sensitive'
    put p/data/sample/test_group.yaml 'output_validator_args: [case_sensitive]'
    icpc_tests p/data/valid_outputs/near 5
    put p/data/valid_outputs/near/5.out 5.01
    run -0 verify p --allow-unchecked
    said valid_outputs/near/5 'passed: accepted'
    said data/secret/testdata.yaml "warned: data/secret/testdata.yaml:1:1: unknown key"
    said data/sample/test_group.yaml 'warned: data/sample/test_group.yaml is not read'
}

@test "a package's limits on compiling hold for its submissions" {
    put echo.c '#include <stdio.h>' 'int main(void) { return !putchar(getchar()); }'
    legacy 'limits: {time_limit: 5, compilation_time: 90, compilation_memory: 512}'
    earns p echo.c 'AC 100'
    legacy 'limits: {time_limit: 5, compilation_memory: 4}'
    earns p echo.c 'CE 0'
    echo "  slow: {extensions: .slow, compile: 'sleep 100', run: cat}" >>"$XDG_CONFIG_HOME/pushkit/languages.yaml"
    put s.slow ''
    legacy 'limits: {time_limit: 5, compilation_time: 0.1}'
    earns p s.slow 'CE 0'
    gets s.slow CE 'compiling took over 0.1 s'
}

@test "where a package forbids writing, a program can only read the files beside it" {
    need_sandbox
    put writes.sh 'cat >kept && cat kept'
    put reads.sh 'if [ -e given ]; then cat given; else cat; fi'
    legacy 'problem_format_version: 2025-09' 'limits: {time_limit: 5}'
    earns p writes.sh 'AC 100'
    legacy 'problem_format_version: 2025-09' 'limits: {time_limit: 5}' 'allow_file_writing: false'
    put p/data/secret/3.in 0
    put p/data/secret/3.files/given 3
    earns p writes.sh 'RE 0'
    earns p reads.sh 'AC 100'
}

@test "a source in a language that is not allowed, or over the code limit, is a CE that says so" {
    legacy 'limits: {time_limit: 5, code: 1}' 'languages: [cgmp, shell]'
    put p/include/shell/helper.txt "$(printf '%2000s' included)"
    put echo.c '#include <stdio.h>' 'int main(void) { return !putchar(getchar()); }'
    put echo.py 'print(input())'
    put fits.sh "cat #$(printf '%1018s' x)"
    put long.sh "cat #$(printf '%1019s' x)"
    judge p echo.c echo.py fits.sh long.sh
    scores echo.c 'AC 100'
    scores fits.sh 'AC 100'
    contains "$(result_of echo.py '.verdict + .message')" 'CEthe problem does not allow python3, only: c, shell'
    contains "$(result_of long.sh '.verdict + .message')" "CEthe source is over the problem's limit of 1 KiB"
    legacy 'limits: {time_limit: 5}' 'languages: all'
    judge p echo.py long.sh
    scores echo.py 'AC 100'
    scores long.sh 'AC 100'
}

@test "programs whose names begin with a dash are ignored" {
    legacy 'limits: {time_limit: 5}'
    put p/submissions/accepted/-old.sh 'echo 0'
    put p/input_validators/-old.sh 'exit 43'
    put p/input_validators/number.sh 'grep -qx "[0-9]" && exit 42'
    run -0 verify p
    said inputs 'passed: all valid, by 1 validator'
}

@test "the checker is found among other files, and where DOMjudge or a draft keeps its scripts" {
    legacy 'validation: custom' 'limits: {time_limit: 5}'
    local place
    for place in output_validators/z.sh output_validators/run output_validator/inner/run; do
        rm -rf p/output_validator*
        put "p/$place" '#!/bin/sh' 'echo found >$3/judgemessage.txt; exit 43'
        put "p/$(dirname $place)/Makefile" all:
        judge p right.sh
        has_verdict right.sh WA found
    done
}

@test "include/ has its constants filled in and its data at hand, and replaces no whole submission" {
    legacy 'problem_format_version: 2025-09' 'limits: {time_limit: 5}' 'constants: {none: 0}'
    put p/include/c/main.c '#include <stdio.h>' 'int same(int);' \
        'int main(void) { return !putchar(same(getchar() + {{none}})); }'
    put main.c 'int same(int n) { return n; }'
    put p/include/default/table.txt 1 2 3
    put reads.sh 'read n; grep "$n" table.txt && rm table.txt'
    judge p main.c reads.sh
    has_verdict main.c AC
    has_verdict reads.sh AC
}

@test "submissions.yaml adds rules, and only a folder's bare name replaces its own" {
    put p/problem.yaml 'problem_format_version: 2025-09' 'limits: {time_limit: 5}'
    icpc_tests p/data/secret 1 2 3
    put p/submissions/accepted/right.sh cat
    put p/submissions/wrong_answer/both.sh 'read n; [ $n != 3 ] || exit 1; echo 1'
    fails_on 2 p/submissions/odd/a.sh
    run -1 verify p
    said wrong_answer/both.sh 'failed: expected AC or WA or OLE on secret/3, not RE'
    said odd 'warned: submissions/odd is left out'
    put p/submissions/submissions.yaml 'wrong_answer: {permitted: [AC, WA, RTE]}' \
        'odd/{a,b}.*: {"secret/{1,3}": {permitted: [AC]}, secret/2: {required: [WA]}, message: "found"}'
    run -0 verify p
    said odd/a.sh 'passed: WA'
    put p/submissions/submissions.yaml 'wrong_answer/*: {permitted: [AC, WA, RTE]}' \
        'odd: {secret/1: {required: [WA]}}' 'gone: {}'
    run -1 verify p
    said wrong_answer/both.sh failed
    said odd/a.sh 'failed: expected WA or OLE on some test of secret/1'
    said gone 'warned'
}

@test "a rule on some tests bounds a derived limit by those tests, unless it opts out" {
    put p/problem.yaml 'problem_format_version: 2025-09'
    icpc_tests p/data/secret 1 2
    fails_on 2 p/submissions/time_limit_exceeded/half.sh 'while :; do :; done'
    local rule='time_limit_exceeded/half.sh: {secret/1: {permitted: [AC]'
    put p/submissions/submissions.yaml "$rule}}"
    run -0 verify p
    said 'time limit' 'passed: 1 s, derived as 2 x'
    contains "$output" 'that time_limit_exceeded/half.sh takes on secret/1'
    said time_limit_exceeded/half.sh 'passed: TLE'
    put p/submissions/submissions.yaml "$rule, use_for_time_limit: false}}"
    run -0 judge p right.sh
    contains "$output" 'a time limit of 10 s is assumed'
}

@test "a too-slow program stays TLE whatever it does in the extra time that measures its margin" {
    legacy 'limits: {memory: 32, output: 1, time_safety_margin: 4}'
    put p/.timelimit 0.2
    local start=('#include <stdio.h>' '#include <stdlib.h>' '#include <time.h>'
        'int main(void) { while (clock() < CLOCKS_PER_SEC * 3 / 10) {}')
    put p/submissions/time_limit_exceeded/grows.c "${start[@]}" \
        'for (;;) *(volatile char *)malloc(4096) = 1; }'
    put p/submissions/time_limit_exceeded/floods.c "${start[@]}" 'for (;;) puts("on and on"); }'
    run verify p
    said time_limit_exceeded/grows.c 'passed: TLE'
    said time_limit_exceeded/floods.c 'passed: TLE'
}

@test "use_for_time_limit: lower forbids a TLE, and upper requires one" {
    put p/problem.yaml 'problem_format_version: 2025-09' 'limits: {time_limit: 0.2}'
    icpc_tests p/data/secret 1
    put p/submissions/odd/quick.sh cat
    put p/submissions/odd/slow.sh 'while :; do :; done'
    put p/submissions/submissions.yaml 'odd/quick.sh: {use_for_time_limit: lower}' \
        'odd/slow.sh: {use_for_time_limit: upper}'
    run -0 verify p
    said 'margin under too slow' 'passed: at least'
    put p/submissions/submissions.yaml 'odd/quick.sh: {use_for_time_limit: upper}' \
        'odd/slow.sh: {use_for_time_limit: lower}'
    run -1 verify p
    said odd/quick.sh 'failed: expected TLE or OLE on some test'
    said odd/slow.sh 'failed: expected AC or WA or MLE or OLE or RE on secret/1, not TLE'
    put p/submissions/submissions.yaml 'odd: {use_for_time_limit: uper}'
    run -2 verify p
    contains "$output" "submissions.yaml:1:27: unknown value 'uper'"
}

@test "a message is looked for on accepted tests too, and only within its scope" {
    put p/problem.yaml 'problem_format_version: 2025-09' 'limits: {time_limit: 5}'
    icpc_tests p/data/secret 1 2
    put p/output_validator/check.sh 'read n; echo "très bien $n" >"$3/judgemessage.txt"' \
        '[ "$n" = "$(cat "$2")" ] && exit 42; exit 43'
    put p/submissions/accepted/right.sh cat
    run -0 verify p
    put p/submissions/submissions.yaml 'accepted/*: {message: très bien 2}'
    run -0 verify p
    put p/submissions/submissions.yaml 'accepted/*: {secret/1: {message: bien 2}}'
    run -1 verify p
    said accepted/right.sh "failed: expected the message 'bien 2' in secret/1"
}

@test "a folder in a verdict's is one program, and include/ joins it" {
    legacy 'limits: {time_limit: 5}'
    put p/submissions/accepted/parts/main.c '#include "echo.h"' 'int main(void) { return echo(); }'
    put p/submissions/accepted/parts/echo.c '#include "echo.h"' 'int echo(void) { return !putchar(getchar()); }'
    put p/include/c/echo.h '#include <stdio.h>' 'int echo(void);'
    judge p p/submissions
    [ "$(jq -c '[.submissions[] | .path, .verdict]' results.json)" = \
        '["p/submissions/accepted/parts","AC","p/submissions/accepted/right.sh","AC"]' ]
    tar czf p.tar.gz p
    judge p.tar.gz p/submissions/accepted/parts/
    [ "$(jq -c '[.submissions[].verdict]' results.json)" = '["AC"]' ]
}

@test "links are followed inside the package and refused out of it, in archives too" {
    legacy 'limits: {time_limit: 5}'
    ln -s ../sample/1.in p/data/secret/same.in
    ln p/data/sample/1.ans p/data/secret/same.ans
    zip -qry p.zip p && tar cf p.tar p
    for package in p p.zip p.tar; do
        judge $package right.sh
        [ "$(result_of right.sh '.tests | length')" = 4 ]
    done
    ln -s gone.in p/data/secret/lost.in
    run -2 judge p right.sh
    contains "$output" 'data/secret/lost.in is a link to a missing file'
    run -1 verify p
    said 'test secret/lost' failed
    rm p/data/secret/lost.in

    put private 2
    ln -s . p/here
    for target in ../../../private "$PWD/private" ../../here/../private; do
        ln -sf "$target" p/data/secret/2.ans
        run -2 judge p right.sh
        contains "$output" 'data/secret/2.ans is a link that leads out of the package'
        rm p.zip && (cd p && zip -qry ../p.zip .)
        run -2 judge p.zip right.sh
        contains "$output" 'data/secret/2.ans is a link that leads out of the package'
    done
    rm p/data/secret/2.*
    ln -s ../../../right.sh p/submissions/accepted/outside.sh
    run -1 verify p
    said accepted/outside.sh 'failed: submissions/accepted/outside.sh is a link that leads out'
    rm p/submissions/accepted/outside.sh
    ln -s .. p/attachments
    run -1 verify p
    said links 'failed: attachments is a link that leads out'
    ln -s .. p/output_validator
    run -2 judge p right.sh
}

@test "untidiness warns, and what cannot be run is not checked" {
    legacy 'autor: me'
    touch p/data/secret/.gitkeep p/submissions/accepted/{.gitkeep,old.cobol}
    put p/submissions/runtime_error/a.sh false
    run -0 verify p --allow-unchecked --junit checks.xml
    said problem.yaml "warned: problem.yaml:2:1: "
    said inputs 'warned: there is no usable input validator'
    said runtime_error "warned: submissions/runtime_error is left out, as its place names no verdict; did you mean 'run_time_error'?"
    said accepted/old.cobol 'not checked'
    said 'untimed submissions' 'warned: the time limit may be too tight: 1 of'
    contains "$output" 'p: checked in part'
    [ "$(xmllint --xpath 'count(//skipped)' checks.xml)" = 1 ]
    put p/input_validators/format.viva x
    run -3 verify p
    said inputs 'not checked'
}

@test "every validator gets every input with its group's flags, and .ctd goes to checktestdata" {
    legacy 'limits: {time_limit: 5}'
    put p/input_validators/most.sh 'read n; [ "$n" -le $1 ] && exit 42; echo too large >&2; exit 43'
    put p/data/testdata.yaml 'input_validator_flags: "2"'
    run -1 verify p
    said inputs 'failed: secret/3: most.sh rejects it (exit code 43): too large'
    put p/data/secret/testdata.yaml 'input_validator_flags: "3"'
    put p/input_validators/format.ctd '^[12]$'
    put bin/checktestdata '#!/bin/sh' 'grep -qx EOF "$1" || grep -qf "$1"'
    chmod +x bin/checktestdata
    PATH=$PWD/bin:$PATH run -1 verify p
    said inputs 'failed: secret/3: format.ctd rejects it'
    put p/input_validators/format.ctd '^[123]$'
    PATH=$PWD/bin:$PATH run -0 verify p
    said inputs 'passed: all valid, by 2 validators'
    put bin/checktestdata '#!/bin/sh' 'echo No module named checktestdata >&2; exit 1'
    PATH=$PWD/bin:$PATH run -3 verify p
    said 'validator format.ctd' "not checked: $PWD/bin/checktestdata does not run"
    said inputs 'passed: all valid, by 1 validator'
}

@test "a checker is held to the answers and to junk, and its failure is the jury's" {
    legacy 'validation: custom' 'limits: {time_limit: 5}'
    local check=p/output_validators/check.sh
    put $check 'exit 42'
    run -1 verify p
    said junk 'failed: the checker accepts binary junk'
    put $check 'read got || exit 1; [ "$got" = "$(cat $1)" ] && exit 42; exit 43'
    put p/data/secret/3.ans 4
    run -1 verify p
    said junk 'failed: sample/1: given no output, '
    said answers 'warned: the checker does not take 1 of them as an output; of secret/3'
    put p/data/sample/1.ans 4
    run -1 verify p
    said answers 'failed: sample/1: the checker rejects it'
    put p/data/sample/1.out 1
    run -1 verify p
    said answers warned
    put silent.sh true
    run -3 judge p silent.sh
    has_verdict silent.sh JE
    rm -r p/output_validators
    run -1 verify p
    said layout 'failed: p: the checker is missing'
}

@test "a submission is held to its folder, or to DOMjudge's comment" {
    legacy 'limits: {time_limit: 5}'
    cp not2.sh p/submissions/accepted/
    put p/submissions/wrong_answer/crash.sh '# @EXPECTED_RESULTS@: WRONG-ANSWER, RUN-ERROR' 'exit 1'
    put p/submissions/partially_accepted/whole.sh cat
    put p/submissions/time_limit_exceeded/endless.sh 'exec yes'
    run -1 verify p
    said accepted/not2.sh 'failed: expected AC, but got WA (secret/2: '
    said wrong_answer/crash.sh 'passed: RE'
    said time_limit_exceeded/endless.sh 'passed: OLE'
    said partially_accepted/whole.sh 'failed: expected some of the points but not all'
}

@test "commands about mazes say that a package is not one" {
    legacy
    run -2 pushkit show --problem p p/data/sample/1.in
    contains "$output" 'only on maze problems'
}

@test "nobody is judged on less than the problem" {
    legacy 'limits: {time_limit: 5, output: 1}'
    put p/data/secret/large/testdata.yaml 'on_reject: break'
    run -2 judge p right.sh
    contains "$output" 'data/secret/large has no test'
    rm -r p/data/secret && put p/data/generator.sh true
    run -2 judge p right.sh
    contains "$output" 'there is no secret test, only samples; data/generator.sh seems to make the tests'
    run -1 verify p
    said tests failed
    pair own/1.{in,ans} 1
    judge p right.sh --tests own
    icpc_tests p/data/secret 2
    printf '\xef\xbb\xbf2\n' >p/data/secret/2.ans
    run -2 judge p right.sh
    contains "$output" 'the answer of secret/2: it begins with a byte order mark'
    put p/data/secret/2.ans 'version https://git-lfs.github.com/spec/v1' 'size 2'
    run -2 judge p right.sh
    contains "$output" 'git lfs pull'
    printf ../sample/1.ans >p/data/secret/2.ans
    run -2 judge p right.sh
    contains "$output" 'a link that was saved as text'
    head -c 2000000 /dev/zero >p/data/secret/2.ans
    run -3 judge p right.sh
    contains "$output" 'over the output limit of 1 MiB'
}

@test "keys that would change a result are refused where they would be lost" {
    refused() { run -2 judge p right.sh --time-limit 5s && contains "$output" "$1"; }
    legacy 'type: scoring'
    put p/data/secret/testdata.yaml 'max_score: 50'
    refused "testdata.yaml:1:1: 'max_score' belongs to 2025-09"
    rm p/data/secret/testdata.yaml
    legacy 'type: scoring' 'problem_format_version: 2025-09'
    put p/data/secret/test_group.yaml 'accept_score: 50'
    refused "'accept_score' belongs to the legacy format"
    put p/data/secret/test_group.yaml 'static_validation_score: pass-fail'
    refused "static validators (the key 'static_validation_score' at data/secret/test_group.yaml:1:1)"
    rm p/data/secret/test_group.yaml
    icpc_tests p/data/secret/big 4 && put p/data/secret/big/test_group.yaml 'max_score: 50'
    refused 'data/secret holds both groups and tests'
    legacy 'grading: {objective: least}'
    refused "unknown value 'least' for 'objective'"
}

@test "a key that is given twice has its later value, and yes is true" {
    legacy 'limits: {time_limit: 2}' 'limits: {time_limit: 3}' 'validation: {interactive: yes}'
    put p/output_validators/talk.sh 'echo 7; read n; [ $n = 7 ] && exit 42; exit 43'
    put seven.sh 'echo 7'
    run -0 judge p seven.sh
    contains "$output" "problem.yaml:3: 'limits' is given twice"
    [ "$(jq -c '[.limits.time_ms, .submissions[0].verdict]' results.json)" = '[3000,"AC"]' ]
}

@test "a test's args and .files reach the submission, which is compiled without ONLINE_JUDGE" {
    legacy 'problem_format_version: 2025-09' 'limits: {time_limit: 5}'
    put p/data/secret/test_group.yaml 'args: ["2"]'
    put p/data/secret/3.yaml 'args: [own]' && put p/data/secret/3.files/own 3
    put args.sh 'cat "${1-none}" 2>/dev/null || echo "${1-1}"'
    put local.c '#ifdef ONLINE_JUDGE' '#error' '#endif' 'int main(void) {}'
    judge p args.sh local.c
    [ "$(jq -c '[.submissions[].verdict]' results.json)" = '["AC","WA"]' ]
}

@test "a multi-pass problem has as many passes as it allows, and a submit-answer one takes outputs" {
    legacy 'problem_format_version: 2025-09' 'type: multi-pass' 'limits: {time_limit: 5, validation_passes: 3}'
    put p/output_validator/down.sh 'cmp -s - $1 || exit 43; n=$(cat $1)' '[ $n = 1 ] || echo $((n - 1)) >$3/nextpass.in; exit 42'
    judge p right.sh
    scores right.sh 'AC 100'
    sed -i 's/, validation_passes: 3//' p/problem.yaml
    run -3 judge p right.sh
    rm -r p/output_validator
    legacy 'problem_format_version: 2025-09' 'type: submit-answer' 'limits: {time_limit: 5}'
    for n in 1 2 3; do put entry/$n.out $n; done
    judge p --outputs entry
    scores entry 'AC 100'
}

@test "a group without a max_score needs the checker's score, and a draft's may pass accept_score" {
    legacy 'problem_format_version: 2025-09' 'type: scoring' 'limits: {time_limit: 5}'
    put p/data/secret/test_group.yaml 'max_score: unbounded'
    run -3 judge p right.sh
    contains "$output" 'the group has no max_score'
    put p/output_validator/score.sh 'cmp -s - $2 || exit 43; echo 70 >$3/score.txt; exit 42'
    judge p right.sh
    scores right.sh 'AC 140'
    rm p/data/secret/test_group.yaml
    put p/data/testdata.yaml 'range: 0 300'
    sed -i s/2025-09/2023-07-draft/ p/problem.yaml
    judge p right.sh
    scores right.sh 'AC 210'
}

@test "tests behind a dead link, still packed or named in capitals are missed" {
    legacy 'limits: {time_limit: 5}'
    ln -s ../gone p/data/secret/large
    refuses p 'data/secret/large is a link to something that is missing'
    refuses p/data/secret 'large is a link'
    rm p/data/secret/large
    put p/data/secret/4.in.gz ''
    refuses p 'data/secret/4.in is missing; unpack'
    run -1 verify p
    mv p/data/secret/4.{in.gz,IN}
    refuses p '4.IN must end in .in'
}

@test "a sample's .out is checked in the legacy format too, since the statement shows it" {
    legacy 'limits: {time_limit: 5}'
    put p/data/sample/1.out 5
    run -1 verify p
    said sample/1.out 'failed: the checker rejects it'
}
