#!/usr/bin/env bats
# shellcheck disable=SC2154 # bats sets stderr
# The setter's commands on an ordinary problem: run, validate and check.
load ../support/common
load ../support/judging
load ../toolkit/generate/helpers

setup() {
    enter_test_folder
    planned p <<'END'
data:
  sample: {data: {one: {in: 1 2}}}
  secret:
    data:
      a-small: {test_group.yaml: {input_validator_args: ["9"]}, data: {two: echo.sh 3 4}}
      b-large: {test_group.yaml: {}, data: {three: echo.sh 30 40}}
END
    script three.sh 'echo 3' 'echo thinking >&2'
}

@test "run shows the output and the verdict, on a test or on one's own input" {
    run -0 --separate-stderr pk run p three.sh
    [ "$output" = 3 ]
    contains "$stderr" $'thinking\nAC on sample/one'
    run -1 pk run p three.sh two
    contains "$output" 'WA on secret/a-small/two'
    run -0 pk run p three.sh - <<<'1 1 1'
    echo '1 -5' >mine.txt
    run -1 pk run p three.sh mine.txt
    contains "$output" 'mine.txt: digits.sh rejects it'
    run -2 pk run p three.sh secret/a-small/twoo
    contains "$output" 'the nearest test is secret/a-small/two'
    echo 'int main(void) { oops }' >bad.c
    run -1 pk run p bad.c
    contains "$output" 'CE: bad.c does not compile'
}

@test "run says so where nothing gives the answer" {
    rm p/submissions/accepted/sum.sh
    run -0 pk run p three.sh - <<<'5 5'
    contains "$output" 'Not checked on <stdin>'
}

@test "run takes a maze problem too" {
    problem maze
    run -0 pk run maze three.sh - < <(corridor 3)
    run -1 pk run maze three.sh
}

@test "validate uses the flags of the group, or of the test that the file is" {
    echo 50 >big.in
    run -0 pk validate --problem p big.in
    run -1 pk validate --problem p --group a-small big.in
    contains "$output" 'big.in: digits.sh rejects it'
    pk gen p
    cp big.in p/build/tests/secret/a-small/two.in
    run -1 pk validate --problem p p/build/tests/secret/a-small/two.in
    rm p/input_validators/*
    run -2 pk validate --problem p big.in
}

@test "check takes the answer from the model solution, unless one is given" {
    echo '20 22' >in && echo 42 >out && echo 43 >other
    run -0 pk check --problem p in out
    run -1 pk check --problem p in - <<<43
    run -1 pk check --problem p in out other
    [ ! -e p/build ]
}
