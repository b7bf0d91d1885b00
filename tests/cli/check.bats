#!/usr/bin/env bats
# shellcheck disable=SC2094 # a file may be both the output and the answer; neither is written
load ../support/common

setup() {
    enter_test_folder
    printf '1 4\nSB.T\n0 0\n' >in
    printf 'Maze #1\nEE\n\n' >right
    printf 'Maze #1\nE\n\n' >wrong
}

@test "the status tells accepted, rejected, unable and the jury's fault apart" {
    run -0 pushkit check in - right <right
    run -1 pushkit check in wrong right
    [[ $output == "maze 1: the route ends with the box at row 1, column 3"* ]]
    run -2 pushkit check in missing
    run -2 pushkit check - - <in
    run -3 pushkit check in right wrong
    contains "$output" "the jury's answer is wrong: maze 1"
    run -3 pushkit check right right
    [[ $output == "right:1:1: expected a header"* ]]
}

@test "--ties canonical takes one route only" {
    printf '3 4\nS...\n....\n..BT\n0 0\n' >tied
    run -0 pushkit check tied - <<<'Maze #1 essE'
    run -0 pushkit check --ties canonical tied - <<<'Maze #1 sseE'
    run -1 pushkit check --ties canonical tied - <<<'Maze #1 essE'
    contains "$output" "the tie rule asks for 's' as move 1"
}

@test "a token of 100 MB is read to its end and judged" {
    run -1 pushkit check in - < <(
        printf 'Maze #1 E'
        yes we | tr -d '\n' | head -c 100000000
        echo E
    )
    [[ $output == "maze 1: 2 pushes and 100000000 walks, but 2 pushes need only 0 walks" ]]
    run -1 pushkit check in - < <(head -c 100000000 /dev/zero)
    contains "$output" "expected 'Maze #1', but found '\\x00\\x00"
}

@test "of two best routes, each is accepted against the other" {
    printf '%s\n' '3 3' S.. .B. ..T '1 3' BST '0 0' >tie
    printf 'Maze #%d\n%s\n\n' 1 eSwsE 2 Impossible. >down
    printf 'Maze #%d\n%s\n\n' 1 sEneS 2 Impossible. >across
    run -0 pushkit check tie down across
    run -0 pushkit check tie across down
    [[ $output == "accepted: 2 mazes" ]]
}

@test "validate reports every file, and the worst status" {
    printf '8 1\n4 2 3 0 0 0 0 0\n0 0\n' >wide
    run -0 pushkit validate in
    run -1 pushkit validate wide in
    contains "$output" "wide:1:1: too many columns; the limit is 7"
    contains "$output" "in: valid"
    run -1 pushkit validate --variant push in
    run -2 pushkit validate missing wide
}
