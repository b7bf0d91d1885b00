#!/usr/bin/env bats
# The programs in a package: each way in which they can misjudge, and where they run.
load helpers

# with_rule RULE: a plain package whose checker goes by that.
with_rule() { fresh plain && put_checker box/checker.c testlib "$1"; }

@test "a checker that knows only the answer's route fails on a tie" {
    with_rule '!strcmp(route, "eSwsE")'
    fails ties 'would reject a different optimal route (exit code 1: wrong answer route)'
}

@test "a checker that rejects the answer fails" {
    with_rule '!strcmp(route, "sEneS")'
    fails checker '1.in: the judge would reject its own answer'
}

@test "a lenient checker fails on what it lets through" {
    with_rule 'strlen(route) >= 5'
    fails 'wrong outputs' 'would accept a legal but longer route'
    with_rule 'strlen(route) == 5'
    fails 'wrong outputs' 'would accept an illegal route of the right length'
    with_rule '!strcmp(route, "eSwsE") || !strcmp(route, "sEneS") || !strcmp(route, "eswse")'
    fails 'wrong outputs' 'would accept pushes in lower case'
    fresh plain
    sed -i 's/== 1 &&/>= 1 \&\&/' box/checker.c
    fails junk 'would accept a trailing token'
}

@test "a checker that crashes on junk fails" {
    fresh plain
    sed -i 's/^    FILE \*output.*/& if (ungetc(fgetc(output), output) == EOF) __builtin_trap();/' \
        box/checker.c
    fails junk 'would get no verdict on empty output (killed by SIG'
}

@test "a checker in another judge's convention fails" {
    fresh domjudge
    put_checker box/output_validators/checker/checker.c hustoj
    fails checker 'DOMjudge would get no verdict on its own answer'
    fresh fps
    put_checker box/spj.c testlib
    fails 'wrong outputs' 'HUSTOJ would accept a legal but longer route'
    fresh cms
    put_checker box/check/checker.c hustoj
    gcc -static -o box/check/checker box/check/checker.c
    fails checker 'CMS would get no verdict on its own answer (exit code 0)'
}

@test "Hydro hears words, not the exit code" {
    fresh hydro
    sed -i 's/ok fine/fine/' box/testdata/checker.c
    fails checker 'Hydro would reject its own answer (exit code 0: fine)'
}

@test "a checker is compiled with its judge's own line" {
    local gnu_only='int uses_gnu(void) { typeof(1) one = 1; return one; }'
    fresh hydro
    echo "$gnu_only" >>box/testdata/checker.c
    fails 'checker compiles' 'does not compile with gcc -Wall --std=c99'
    fresh domjudge
    echo "$gnu_only static int unused;" >>box/output_validators/checker/checker.c
    passes
    contains "$(said 'checker compiles')" 'warned: gcc -Wall -O2 -std=gnu11'
}

@test "what cannot be tried is said" {
    fresh domjudge
    put box/output_validators/checker/build 'exit 1'
    passes
    contains "$(said 'checker compiles')" 'scripts are not tried'
    mv box/output_validators/checker/checker.{c,py}
    fails 'checker compiles' 'only a checker in C or C++' 2
    (cd box/output_validators/checker && touch {1..1000}.h)
    fails 'checker compiles' 'at most 1000 files'
}

@test "canonical ties need no checker, but ICPC's comparison must mind the case" {
    fresh domjudge
    rm -r box/output_validators
    put box/problem.yaml $'name: Box\n'
    sign canonical
    fails 'wrong outputs' 'unless told case_sensitive'
    echo 'validator_flags: case_sensitive' >>box/problem.yaml
    sign canonical
    passes
    [ "$(said ties)" = 'passed: rejected: a different optimal route' ]
    fresh plain
    sign canonical
    fails ties 'would accept a different optimal route'
}

@test "counts of pushes need no checker" {
    export FORMAT=plain VARIANT=push
    put box/1.in $'3 3\n4 0 0\n0 2 0\n0 0 3\n0 0\n'
    put box/1.out $'2\n'
    passes
    contains "$(said layout)" '1 test of push, and needs no checker'
    contains "$(said 'wrong outputs')" 'too many pushes'
    put box/checker.c 'int main(void) { return 0; }'
    fails 'wrong outputs' 'would accept too many pushes'
    put box/1.out $'3\n'
    fails answers 'an answer is wrong: 1.out: maze 1: '
}

@test "the validator and the solution are tried" {
    fresh plain
    put_validator box/validator.c 42
    fails validator "1.in is invalid, says the package's validator (exit code 42)"
    put box/validator.c 'int main(void) { return 0; }'
    fails validator 'accepts 1.in cut in half'
    put_validator box/validator.c 0
    put_solution box/solution.c eweSwsE
    fails solution 'solution.c fails on 1.in: maze 1: '
}

@test "a folder's flags reach its validator, and the inner ones win" {
    fresh icpc
    put box/data/testdata.yaml 'input_validator_flags: outer'
    put box/data/secret/testdata.yaml 'input_validator_flags: --rows 3'
    put box/input_validators/validator.c '#include <stdio.h>
int main(int argc, char **argv) { return fprintf(stderr, "%d %s %s", argc, argv[1], argv[2]); }'
    fails validator ': 3 --rows 3)'
}

@test "the self-tests of 2025-09 are run" {
    fresh icpc-2025
    put_test box/data/invalid_output/tie.{in,ans}
    put box/data/invalid_output/tie.out $'Maze #1\nsEneS\n'
    fails 'output self-tests' 'data/invalid_output/tie.in: a 2025-09 judge would accept its invalid output'
    mv box/data/{in,}valid_output
    put box/data/invalid_input/fine.in "$MAZE"
    fails validator 'accepts data/invalid_input/fine.in'
    [ "$(said 'output self-tests')" = 'passed: 1 accepted, 0 rejected' ]
}

@test "the compiler and the programs see none of our files" {
    need_sandbox
    enter_open_folder
    put private.h 'int private_value;'
    fresh plain
    echo "#include \"$PWD/private.h\"" >>box/checker.c
    fails 'checker compiles' 'No such file'
    pushkit verify package --no-sandbox

    with_rule "(fopen(\"$PWD/left-behind\", \"w\"), 1) && strlen(route) == 5 && route[4] != 'W' \
        && route[4] != 'e'"
    passes
    [ ! -e left-behind ]
    pushkit verify package --no-sandbox
    [ -e left-behind ]
}

@test "where no sandbox can start, a package is refused and not run" {
    enter_open_folder
    fresh plain
    put bin/bwrap $'#!/bin/sh\necho "bwrap: No permissions to create new namespace" >&2\nexit 1\n'
    chmod -R 755 bin
    PATH=$PWD/bin:$PATH run -3 pushkit verify box
    contains "$output" 'the sandbox cannot start: '
    contains "$output" --no-sandbox
}

teardown() { leave_open_folder; }
