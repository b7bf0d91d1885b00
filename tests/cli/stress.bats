#!/usr/bin/env bats
# shellcheck disable=SC2154 # bats sets stderr
load ../support/common
load ../support/judging

BOXES=$ROOT/problems/pushing-boxes
PUSH=$ROOT/problems/push

# The budgets are long, so that a slow machine gives the same result.
stress() {
    # shellcheck disable=SC2046
    pushkit stress $(sandbox_flag) --time 600 --shrink-time 600 "$@"
}

# faulty FILE STATEMENT: a right program for push, which runs STATEMENT before each answer.
faulty() {
    sed -e "s|^ *printf(\"%d.n\", search());|$2\n&|" -e '1i #include <stdlib.h>' \
        "$PUSH/submissions/accepted/sides.c" >"$1"
}

@test "a wrong answer is shrunk, printed as a valid test, and shown beside the right one" {
    run -1 --separate-stderr stress "$BOXES" "$BOXES/submissions/wrong_answer/first-arrival.c" \
        --no-pinned --json out.json
    echo "$output" >found.in
    pushkit validate --problem "$BOXES" found.in
    [ "$(head -1 found.in)" = '3 3' ]
    contains "$stderr" 'Shrunk to 1 maze of 3 x 3.'
    contains "$stderr" 'WA: maze 1: 2 pushes and 6 walks, but 2 pushes need only 4 walks'
    contains "$stderr" "expected: Maze #1 $(pushkit solve found.in | sed -n 2p)"
    jq -j .failure.input out.json | cmp - found.in
    jq -j .failure.found out.json >found.out
    run -1 pushkit check found.in found.out
    [ "$(jq -c '[.format, (.failure | .verdict, .minimal, .maze, .saved)]' out.json)" = '[1,"WA",true,1,null]' ]
}

@test "each mistake of the public programs is found with no pinned maze, the rare one too" {
    local name
    for name in first-arrival-best-goal.c box-cell-only.c box-cell-fallback.c never-back-to-start.c \
        closes-when-queued.cpp unordered-layers.c fewest-moves.c small-queue.c unfinished.c; do
        run -1 stress "$BOXES" "$BOXES"/submissions/*/"$name" --no-pinned --shrink-time 0 --json out.json
        jq -e '.failure.verdict == "WA" or .failure.verdict == "RE"' out.json
        jq -e '.mazes < 10000' out.json
    done
}

@test "the seed decides the finding, and the number of cores does not" {
    local wrong=$PUSH/submissions/wrong_answer/fewest-moves.c
    run -1 stress "$PUSH" "$wrong" -j 1 --shrink-time 0 --json one.json
    run -1 stress "$PUSH" "$wrong" -j 4 --shrink-time 0 --json four.json
    run -1 stress "$PUSH" "$wrong" --seed 5 --shrink-time 0 --json other.json
    contains "$output" 'raise --shrink-time'
    [ "$(jq -c 'del(.search_ms)' one.json)" = "$(jq -c 'del(.search_ms)' four.json)" ]
    [ "$(jq .failure.input one.json)" != "$(jq .failure.input other.json)" ]
    [ "$(jq .failure.minimal one.json)" = false ]
}

@test "a crash and a hang are shrunk to the least maze that causes them" {
    problem p 'time: 1s, mazes: 4'
    faulty crash.c 'if (width == 6 \&\& height > 1) abort();'
    run -1 --separate-stderr stress p crash.c
    contains "$stderr" 'Shrunk to 1 maze of 2 x 6.'
    contains "$stderr" 'RE: killed by SIGABRT'
    faulty hang.c 'for (volatile int tall = height; tall >= 4;) {}'
    run -1 --separate-stderr stress p hang.c
    contains "$stderr" 'Shrunk to 1 maze of 4 x 1.'
    contains "$stderr" 'TLE: over the time limit of 1000 ms'
}

@test "a fault that needs two mazes in a row keeps both, and --save makes them a test" {
    problem p
    cp "$PUSH/submissions/wrong_answer/stale-grid.c" 'my try.c'
    run -1 --separate-stderr stress p 'my try.c' --save
    contains "$stderr" 'Shrunk to 2 mazes'
    contains "$stderr" 'WA: maze 2:'
    contains "$stderr" 'no test uses the saved file'
    cmp p/pinned/found/my-try-*.in <(echo "$output")

    judge p 'my try.c'
    gets 'my try.c' AC
    echo '  - {name: more, tests: [{name: found, glob: pinned/found/*.in, duplicates: keep}]}' >>p/problem.yaml
    judge p 'my try.c'
    gets 'my try.c' WA 'maze 2:'

    run -1 stress p 'my try.c' --save --no-pinned
    [[ $output != *'no test uses'* ]]
    [ "$(find p/pinned/found -type f | wc -l)" = 1 ]
}

@test "pinned mazes are tried too, unless --no-pinned is given" {
    problem p
    mkdir p/pinned
    printf '7 1\n1 1 4 1 2 1 3\n0 0\n' >p/pinned/rare.in
    faulty picky.c 'if (height == 1 \&\& !memcmp(grid + 10, (int[]){1, 1, 4, 1, 2, 1, 3}, 28)) abort();'
    run -1 --separate-stderr stress p picky.c
    [ "$output" = "$(cat p/pinned/rare.in)" ]
    run -0 stress p picky.c --no-pinned --time 1
}

@test "a right program passes, and nothing is printed or saved" {
    problem p
    run -0 --separate-stderr stress p "$PUSH/submissions/accepted/sides.c" --time 1s --save --json out.json
    [ -z "$output" ]
    contains "$stderr" 'No failure on'
    [ ! -e p/pinned ]
    jq -e '.failure == null and .mazes > 0' out.json
}

@test "what cannot be stressed is refused with its cause" {
    problem p
    echo 'int main(' >broken.c
    run -2 stress p broken.c
    contains "$output" 'broken.c: it does not compile'
    run -2 stress p absent.c
    contains "$output" 'absent.c: cannot read'
    run -2 stress p broken.c --time soon
    contains "$output" "--time takes seconds from 0 to 1000000, not 'soon'"
    run -2 stress p broken.c --seed -1
    contains "$output" '--seed takes a whole number'
}

@test "--group keeps the search and the shrinking to a group's limits and requirements" {
    problem p
    cat >>p/problem.yaml <<'EOF'
  - name: open
    limits: {rows: 4}
    require: {walls: 0, pushes: 3..}
    tests: [{name: one, grid: SB..T}]
EOF
    faulty outside.c 'for (int i = 0; i < 81; i++) if (height > 4 \&\& grid[i]) abort();'
    run -0 stress p outside.c --group open --time 1
    echo 'int main(void) { return 1; }' >always.c
    run -1 --separate-stderr stress p always.c --group open
    echo "$output" >found.in
    [ "$(pushkit solve found.in)" = 3 ]
    contains "$stderr" 'Shrunk to 1 maze of 1 x 5.'
    run -2 stress p always.c --group opne
    contains "$output" "did you mean 'open'"
}
