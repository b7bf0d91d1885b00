# Tiny problems of other judges, for `package` to convert. Each asks for a number to be printed
# back. The programs are a few lines of C or Python, so they build at once.
# shellcheck shell=bash
load ../../../support/common

# The tests of a file share one cache, since they share most of their programs.
setup() {
    enter_test_folder
    export XDG_CACHE_HOME=$BATS_FILE_TMPDIR/.cache
}

# put FILE LINE...
put() { mkdir -p "$(dirname "$1")" && printf '%s\n' "${@:2}" >"$1"; }

# put_test STEM NUMBER [ANSWER]
put_test() { put "$1.in" "$2" && put "$1.ans" "${3:-$2}"; }

# put_program FILE EXPRESSION: it prints the C expression of the input, n.
put_program() {
    put "$1" '#include <stdio.h>' \
        "int main(void) { int n; return scanf(\"%d\", &n) != 1 || printf(\"%d\\n\", $2) < 0 || fflush(stdout); }"
}

# kattis FOLDER [LINE...]: a pass-fail problem in the legacy format, with more lines of problem.yaml.
kattis() {
    put "$1/problem.yaml" 'name: Echo' 'limits: {memory: 256}' "${@:2}"
    put "$1/.timelimit" 1
    put_test "$1/data/sample/1" 1
    put_test "$1/data/secret/a" 4
    put_test "$1/data/secret/b" 20
    put_program "$1/submissions/accepted/echo.c" n
    put_program "$1/submissions/wrong_answer/small.c" 'n > 10 ? 0 : n'
}

# A validator that accepts what is within its flag of the answer. It opens its feedback only to
# reject, its header lies beside it, and it takes names of the C library for its own.
put_near_validator() {
    put "$1/output_validators/near/near.h" '#pragma once' '#include <stdio.h>' '#include <stdlib.h>'
    put "$1/output_validators/near/near.c" '#include "near.h"' '#include "near.h"' \
        'int read, open;' 'int main(int argc, char **argv) {' \
        '    int want, got; char more, path[999];' \
        '    if (argc != 5 || fscanf(fopen(argv[2], "r"), "%d", &want) != 1) return 1;' \
        '    if (scanf("%9d %c", &got, &more) == 1 && abs(got - want) <= atoi(argv[4])) return 42;' \
        '    sprintf(path, "%s/judgemessage.txt", argv[3]);' \
        '    fprintf(fopen(path, "w"), "score(100) wanted %d\n", want);' \
        '    return 43;' '}'
}

# subtasks FOLDER [LINE...]: the same with two groups, worth 25 and 75.
subtasks() {
    kattis "$1" 'type: scoring' "${@:2}"
    rm "$1"/data/secret/*
    put "$1/data/testdata.yaml" 'on_reject: continue' 'grader_flags: ignore_sample'
    put "$1/data/secret/testdata.yaml" 'on_reject: continue' 'grader_flags: accept_if_any_accepted'
    put "$1/data/secret/g1/testdata.yaml" 'on_reject: break' 'grader_flags: min' 'accept_score: 25' 'range: 0 25'
    put "$1/data/secret/g2/testdata.yaml" 'on_reject: break' 'grader_flags: min' 'accept_score: 75' 'range: 0 75'
    put_test "$1/data/secret/g1/a" 4
    put_test "$1/data/secret/g2/a" 20
    put_test "$1/data/secret/g2/b" 30
    mkdir "$1/submissions/partially_accepted"
    mv "$1"/submissions/{wrong_answer,partially_accepted}/small.c
}

# result_on PACKAGE PROGRAM: prints its verdict and its score, as in "AC 100".
result_on() {
    pushkit judge "$1" "$2" --time-limit 1s --json - 2>/dev/null |
        jq -r '.submissions[0] | "\(.verdict) \(.score * 1000 | round / 1000)"'
}
