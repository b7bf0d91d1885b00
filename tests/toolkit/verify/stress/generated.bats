#!/usr/bin/env bats
# shellcheck disable=SC2016,SC2154
# stress on a problem that has generators. Its programs are in C, since shrinking runs them often.
load ../../../support/common
load ../../../support/judging
load ../../generate/helpers

setup_file() { export SHARED_CACHE=$BATS_FILE_TMPDIR/cache; }

setup() {
    enter_test_folder
    export XDG_CACHE_HOME=$SHARED_CACHE
}

c() {
    mkdir -p "$(dirname "$1")"
    printf '#include <stdio.h>\n#include <stdlib.h>\nint n, x, seen[1000], count;\nint main(int c, char **v) {\n%s\n}\n' "$2" >"$1"
}

# The answer is how many of n numbers are over 500. The wrong program counts equal ones once.
programs() {
    local loop='scanf("%d", &n); while (n-- && scanf("%d", &x) == 1)'
    c "$1" 'srand(atoi(v[1])); printf("%d\n", n = atoi(v[2])); while (n--) printf("%d%c", rand() % 1000, n ? 32 : 10);'
    c "$2" "$loop"' count += x > 500; printf("%d\n", count);'
    c wrong.c "$loop"' count += x > 500 && !seen[x]++; printf("%d\n", count);'
}

counting() {
    planned p <<'END'
# The plan.
data:
  secret:
    data:
      - small: gen.c {seed} 40 # forty numbers
      # That is all.
solution: /submissions/accepted/right.c
END
    rm p/input_validators/* p/submissions/accepted/*
    programs p/generators/gen.c p/submissions/accepted/right.c
    c p/input_validators/valid.c 'if (scanf("%d", &n) != 1 || n < 1 || getchar() != 10) return 43;
        while (n--) if (scanf("%d", &x) != 1 || x < 0 || x > 999 || getchar() != (n ? 32 : 10)) return 43;
        return getchar() == EOF ? 42 : 43;'
}

stress() { pk stress --time 600 --shrink-time 600 "$@"; }

@test "a failure that needs two of 40 numbers ends with those and their count, and joins the plan" {
    counting
    cp p/generators/generators.yaml before
    run -1 --separate-stderr stress p wrong.c --save
    [ "$output" = $'2\n501 501' ]
    contains "$stderr" 'expected: 2'
    [ "$(diff before p/generators/generators.yaml | grep -c '^<')" = 0 ]
    pk gen p
    [ "$(cat p/build/tests/secret/2-wrong-*.{in,ans})" = $'2\n501 501\n2' ]
    cp p/generators/generators.yaml once
    run -1 stress p wrong.c --save
    cmp once p/generators/generators.yaml
}

@test "the seed decides the finding, and the number of cores does not" {
    counting
    run -1 stress p wrong.c -j 1 --shrink-time 0 --json one.json
    run -1 stress p wrong.c -j 3 --shrink-time 0 --json three.json
    run -1 stress p wrong.c --seed 9 --shrink-time 0 --json other.json
    [ "$(jq -c 'del(.search_ms)' one.json)" = "$(jq -c 'del(.search_ms)' three.json)" ]
    [ "$(jq .failure.call one.json)" != "$(jq .failure.call other.json)" ]
    run -0 stress p p/submissions/accepted/right.c --time 0
    contains "$output" 'No failure on 1 input'
}

@test "a plain folder needs only a generator and a solution, and then only the call is shrunk" {
    mkdir plain
    programs gen.c right.c
    run -1 --separate-stderr stress plain wrong.c --generator 'gen.c {seed} {30..900}' --solution right.c --save --json out.json
    read -ra call < <(jq -r .failure.call out.json)
    [ "${call[2]}" = 30 ]
    [ "$(wc -w <<<"$output")" = 31 ]
    run -0 judge plain wrong.c
    contains "$output" WA
}

@test "a program is not blamed where the model solution fails too" {
    planned p <<<'data: {secret: {data: {a: "echo.sh {seed}"}}}'
    script p/output_validator/run 'exit 43'
    script any.sh 'echo 1'
    run -3 stress p any.sh
    contains "$output" 'the model solution gets WA too'
    echo 'type: interactive' >>p/problem.yaml
    run -3 stress p any.sh
    contains "$output" 'the model solution gets WA too'
    script p/output_validator/run 'cat "$1"; read -r sum; [ "$sum" = "$(cat "$1")" ] && exit 42; exit 43'
    run -1 --separate-stderr stress p any.sh
    [ "$output" = 0 ]
}

@test "what keeps a search from meaning anything is refused" {
    counting
    run -2 stress p wrong.c --generator 'echo.sh {1..9}'
    contains "$output" 'no call gives a valid input: echo.sh'
    run -2 stress p wrong.c --generator 'gen.c 1 5'
    contains "$output" 'every input would be the same'
    run -2 stress p wrong.c --generator 'gen.c {seed} {9..1}'
    contains "$output" 'is empty'
    script crash.sh 'exit 1'
    run -3 stress p wrong.c --solution crash.sh
    contains "$output" 'crash.sh failed'
}

@test "a package without a plan gets the test in data/" {
    planned p </dev/null
    rm p/generators/generators.yaml
    mkdir -p p/data/secret && echo 1 | tee p/data/secret/1.{in,ans}
    script one.sh 'echo 1'
    run -1 stress p one.sh --generator 'echo.sh {2..9}' --save
    [ "$(cat p/data/secret/one-*.{in,ans} | xargs)" = '0 0' ]
}

@test "a generator that hangs on a lowered call does not hold up the shrinking" {
    mkdir plain
    programs gen.c right.c
    sed -i 's/srand(/while (atoi(v[2]) < 40) {} &/' gen.c
    run -1 stress plain wrong.c --generator 'gen.c {seed} {39..40}' --solution right.c --seed 1 --json out.json
    contains "$(jq -r .failure.call out.json)" ' 40'
}
