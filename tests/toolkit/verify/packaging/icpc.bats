#!/usr/bin/env bats
# What the three ICPC formats hold: points, needs, flags, passes, credits and the jury's programs.
load helpers

# newer FOLDER [LINE...]: in 2025-09, a pass-fail group worth 25, and one that needs it and the
# samples, whose three tests share 75.
newer() {
    kattis "$1" 'problem_format_version: 2025-09' 'type: scoring' "${@:2}"
    rm "$1"/data/secret/*
    put "$1/data/secret/g1/test_group.yaml" 'max_score: 25'
    put "$1/data/secret/g2/test_group.yaml" 'max_score: 75' 'score_aggregation: sum' 'require_pass: [sample, secret/g1]'
    put_test "$1/data/secret/g1/a" 4
    for n in 6 20 30; do put_test "$1/data/secret/g2/$n" $n; done
}

# put_scorer FILE NAME EXPRESSION: a near output gets that score, in the feedback file NAME.
put_scorer() {
    put "$1" '#include <stdio.h>' '#include <stdlib.h>' 'int main(int argc, char **argv) {' \
        '    int want, got; char path[999];' \
        '    if (fscanf(fopen(argv[2], "r"), "%d", &want) != 1) return 1;' \
        '    if (scanf("%9d", &got) != 1 || abs(got - want) > (want > 5)) return 43;' \
        "    sprintf(path, \"%s/$2\", argv[3]);" \
        "    if (want > 5) fprintf(fopen(path, \"w\"), \"%g\\n\", $3);" '    return 42;' '}'
}

@test "2025-09 keeps groups, sums and needs, and Kattis repeats the samples that only one group needs" {
    newer echo
    put_program nosample.c 'n + (n == 1)'
    run -0 pushkit package echo --format icpc-2025 -o new.zip
    [[ $output =~ small.c\ +WA\ 50\ +WA\ 50 ]]
    contains "$output" 'BAPCtools reads no points'
    [[ $(unzip -p new.zip echo/data/secret/02-g2/test_group.yaml | xargs) == \
        'max_score: 75 score_aggregation: sum require_pass: - sample - secret/01-g1' ]]
    pushkit package echo --format icpc -o old.zip
    for zip in new.zip old.zip; do [[ $(result_on $zip nosample.c) == *' 25' ]]; done
}

@test "a checker's multiplier reaches 2025-09 as it is, but not into a group that is needed" {
    newer echo
    put_scorer echo/output_validator/v.c score_multiplier.txt 'got == want ? 1 : 0.1'
    put_program near.c 'n + (n == 30)'
    pushkit package echo --format icpc-2025 -o new.zip
    unzip -p new.zip echo/output_validator/v.c | cmp - echo/output_validator/v.c
    [[ $(result_on new.zip near.c) == 'AC 77.5' ]]
    put echo/data/secret/g1/test_group.yaml 'max_score: 25' 'score_aggregation: min'
    run -2 pushkit package echo --format icpc-2025 -o new.zip
    contains "$output" "forbids in 'g1', since another group needs it"
}

@test "--test-points bounds the scores that only the checker knows" {
    newer echo
    rm -r echo/data/secret/g1
    put echo/data/secret/test_group.yaml 'max_score: unbounded'
    put echo/data/secret/g2/test_group.yaml 'score_aggregation: sum'
    put_scorer echo/output_validator/v.c score.txt 'got == want ? 10 : 2.5'
    put_program near.c 'n + (n == 30)'
    run -2 pushkit package echo --format dmoj -o out.zip
    contains "$output" '--test-points gives the most'
    pushkit package echo --format dmoj --test-points 10 -o out.zip
    [[ $(result_on out.zip near.c) == *' 22.5' ]]
    run -2 pushkit package echo --format dmoj --test-points 5 -o less.zip
    contains "$output" 'here and JE on DMOJ'
}

@test "groups without points keep their own flags, even on one input" {
    kattis echo 'validation: custom' 'validator_flags: ""'
    put_near_validator echo
    rm echo/data/secret/*
    put echo/data/sample/testdata.yaml 'output_validator_flags: "2"'
    for flag in 1 2; do
        put echo/data/secret/g$flag/testdata.yaml "output_validator_flags: \"$flag\""
        put_test echo/data/secret/g$flag/a 20
    done
    put_program one.c 'n + 1' && put_program two.c 'n + 2'
    for format in icpc icpc-2025; do
        pushkit package echo --format $format -o $format.zip
        [[ $(result_on $format.zip one.c) == AC* && $(result_on $format.zip two.c) == WA* ]]
    done
}

@test "a problem without a solution gets one that looks up the answers, if they are short" {
    kattis echo
    rm -r echo/submissions
    put_test echo/data/secret/c 7 'a "b" \c'
    run -0 pushkit package echo --format icpc -o out.zip
    contains "$output" 'looks up the answers'
    unzip -p out.zip echo/submissions/accepted/pushkit_time_limit.c | sed 's/PACE_MS 750/PACE_MS 1/' >paced.c
    [[ $(result_on echo paced.c) == 'AC 100' ]]
    seq 40000 >echo/data/secret/c.ans
    run -2 pushkit package echo --format icpc -o out.zip
    contains "$output" 'its answers are too long'
    put echo/data/secret/c.ans '7 is one of many'
    printf '%s\n' 'validation: custom' 'validator_flags: "1"' >>echo/problem.yaml
    put_near_validator echo
    run -2 pushkit package echo --format icpc -o out.zip
    contains "$output" 'its checker does not take the answers'
}

@test "2025-09 keeps every credit and every program, and other judges say what they lack" {
    newer echo 'license: cc by' 'version: v2' 'embargo_until: 2031-01-02' \
        'credits: {authors: Ann, testers: [Bo], translators: {sv: [Cy, Di], de: Eva}}'
    put_program echo/submissions/rejected/zero.c 0
    put echo/submissions/submissions.yaml 'wrong_answer/small.c: {score: 50}'
    pushkit package echo --format icpc-2025 -o out.zip
    contains "$(unzip -p out.zip echo/problem.yaml | xargs)" \
        'credits: authors: - Ann testers: - Bo translators: sv: - Cy - Di de: - Eva version: v2 embargo_until: 2031-01-02'
    [[ $(unzip -p out.zip echo/submissions/submissions.yaml | xargs) == 'wrong_answer/small.c: score: [50, 50]' ]]
    unzip -l out.zip echo/submissions/rejected/zero.c
    run -0 pushkit package echo --format dmoj -o out.zip
    contains "$output" 'does not hold the credits, the licence'
}

@test "included files are carried with their constants filled in" {
    kattis echo 'problem_format_version: 2025-09' 'constants: {step: 0}'
    put echo/include/c/step.h '#define STEP {{step}}'
    put_program echo/submissions/accepted/echo.c 'n + STEP'
    sed -i '1i #include "step.h"' echo/submissions/accepted/echo.c
    pushkit package echo --format icpc-2025 -o out.zip
    [[ $(unzip -p out.zip echo/include/c/step.h) == '#define STEP 0' ]]
}

@test "a Java program lies in a file that is named for its public class" {
    kattis echo
    put echo/submissions/wrong_answer/mute.java 'public class Quiet { public static void main(String[] a) {} }'
    pushkit package echo --format domjudge -o out.zip
    unzip -l out.zip submissions/wrong_answer/mute/Quiet.java
}

@test "DOMjudge takes several passes" {
    kattis echo 'problem_format_version: 2025-09' 'type: multi-pass'
    put echo/output_validator/v.c '#include <stdio.h>' 'int main(int argc, char **argv) {' \
        '    int n, got; char path[999];' \
        '    if (fscanf(fopen(argv[1], "r"), "%d", &n) != 1 || scanf("%9d", &got) != 1 || got != n) return 43;' \
        '    sprintf(path, "%s/nextpass.in", argv[3]);' \
        '    if (n > 0) fprintf(fopen(path, "w"), "%d\n", -n);' '    return 42;' '}'
    put_program echo/submissions/wrong_answer/first.c 'n < 0 ? 0 : n'
    run -0 pushkit package echo --format domjudge -o out.zip
    [[ $output =~ echo.c\ +AC\ +AC && $output =~ first.c\ +WA\ +WA && $output =~ junk\)\ +WA\ +WA ]]
    contains "$(unzip -p out.zip problem.yaml)" 'validation: custom multi-pass'
}
