#!/usr/bin/env bats
# solve, and what all commands share.
load ../support/common

@test "the first maze's cells tell the variant" {
    run -0 pushkit solve <<<$'1 4\nSB.T\n1 3\nBST\n0 0'
    [[ $output == $'Maze #1\nEE\n\nMaze #2\nImpossible.' ]]
    run -0 pushkit solve - <<<$'4 1\n4 2 0 3\n3 1\n2 4 3\n0 0'
    [[ $output == $'2\n-1' ]]
}

@test "the statements' samples match byte for byte" {
    pushkit solve --variant pushing-boxes "$ROOT/problems/pushing-boxes/pinned/sample.in" |
        cmp - <(printf 'Maze #%d\n%s\n\n' 1 eEEE 2 Impossible. 3 eEneSS 4 NwwwnneeeSneeesswwWW)
    pushkit solve --variant push "$ROOT/problems/push/pinned/sample.in" |
        cmp - <(printf '%s\n' 5 -1 11 8)
}

@test "a missing 0 0 warns; a malformed file is status 2, with its place" {
    printf '1 3\nSBT\n' >'迷宫 1.in'
    LC_ALL=C run -0 --separate-stderr pushkit solve '迷宫 1.in'
    contains "${stderr?}" 'warning: 迷宫 1.in: the closing "0 0" is missing'
    printf '1 3\nSxT\n' >bad.in
    run -2 pushkit solve bad.in
    contains "$output" "bad.in:2:2: expected a cell, but found 'x'"
}

@test "usage faults and unreadable files are status 2" {
    run -2 pushkit
    run -2 pushkit slove
    run -2 pushkit solve --frob
    run -2 pushkit solve a b
    run -2 pushkit solve --variant boxes
    contains "$output" "use pushing-boxes or push"
    run -2 pushkit solve .
    contains "$output" "Is a directory"
    run -2 pushkit solve $'\e[2J\nx.in'
    [[ $output == '\x1B[2J'* ]]
}

@test "a full disk is an error, and a closed pipe ends an endless input" {
    run -2 bash -c "yes $'1 3\nSBT' | pushkit solve >/dev/full"
    contains "$output" "No space left on device"
    run -0 --separate-stderr bash -c "yes $'1 3\nSBT' 2>/dev/null | pushkit solve | head -n 1"
    [[ $output == "Maze #1" ]]
}
