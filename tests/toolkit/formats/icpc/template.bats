#!/usr/bin/env bats
# The problems that `new --type` writes work as they are.
load ../../../support/common
load ../../../support/judging
load ../../generate/helpers

# verified OPTION...: starts a problem, which must pass with no warning but of its timing.
verified() {
    pushkit new p "$@"
    run -0 pk verify p --json out.json
    [ "$(jq '[.. | objects | select(.state? == "warned" and (.name | startswith("margin") | not))] | length' out.json)" = 0 ]
}

@test "a pass-fail problem, whose wrong program the generator catches" {
    verified --type pass-fail
    run -1 pk run p p/submissions/wrong_answer/distinct.cpp - <<<$'3\n5 9 5'
}

@test "a scored problem with a checker" {
    verified --type scoring --checker
    printf '3\n5 9 6\n' >in
    pk check --problem p in - <<<'6 5'
    run -1 pk check --problem p in - <<<'5 5'
}

@test "an interactive problem" {
    verified --type interactive
    run -0 pk run p p/submissions/accepted/halving.cpp
    contains "$output" $'> 500\n< higher\n> 750\n< correct'
}

@test "a multi-pass problem" {
    verified --type multi-pass
    run -0 pk run p p/submissions/accepted/letters.cpp
    contains "$output" $'pass 2\n< decode\n< cb\n> 28'
}

@test "a type is named rightly, and takes no option of the mazes" {
    run -2 pushkit new p --type passfail
    contains "$output" "did you mean 'pass-fail'?"
    run -2 pushkit new p --type scoring --subtasks
    [ ! -e p ]
}
