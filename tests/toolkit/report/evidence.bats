#!/usr/bin/env bats
# What the results and their page say of a failure is true.
load ../../support/common
load ../../support/judging
load ../../support/browser

# mazes_problem [LINE]: three mazes in one test, whose routes are E, EE and EEE.
mazes_problem() {
    mkdir -p p
    printf '1 3\nSBT\n2 4\nSB.T\n....\n1 5\nSB..T\n0 0\n' >p/three.in
    printf '%s\n' 'format: 1' 'variant: pushing-boxes' 'limits: {time: 200ms}' "${1-}" \
        'groups: [{name: secret, tests: [{name: three, file: three.in}]}]' >p/problem.yaml
}

# answers FOLDER ROUTE: an output with this route for maze 2.
answers() {
    mkdir -p "$1"
    printf 'Maze #1\nE\nMaze #2\n%s\nMaze #3\nEEE\n' "$2" >"$1/three.out"
}

# solver FILE EACH END: it runs EACH before it answers a maze of `columns`, and END at the end.
solver() {
    c_program "$1" 'int rows, columns; char row[9];
        for (int k = 1; scanf("%d %d", &rows, &columns) == 2 && rows; k++) {
            while (rows--) scanf("%s", row);
            '"$2"';
            printf("Maze #%d\n%.*s\n\n", k, columns - 2, "EEEEE");
        }
        '"$3"'; return 0;'
}

# The result file as release 1.0 wrote it.
as_older() { jq 'del(.. | .evidence? | objects | .found_by, .output_right, .pieces, .route)' results.json; }

@test "a crash or a hang is shown on its own maze, and a right output as right" {
    mazes_problem
    solver crash.c 'if (columns == 5) abort()' ''
    solver hang.c 'while (columns == 4) pause()' ''
    solver late.c '' 'return 1'
    solver never.c '' 'abort()'
    judge p crash.c hang.c late.c never.c --html page.html
    [ "$(jq -c '[.submissions[].tests[0] | [.verdict, .evidence.maze]]' results.json)" = \
        '[["RE",3],["TLE",2],["RE",0],["RE",0]]' ]
    browse page.html go submission-1/test-1 text .remark go submission-3/test-1 text '.remark, pre' \
        go submission-4/test-1 text .remark count .board
    printed "Run again, it gets through the first 2 mazes, and fails in the same way when maze 3 is added." \
        "All that it printed was right, but the program did not end properly." \
        'Maze #1' E '' 'Maze #2' EE '' 'Maze #3' EEE "No one maze is known to be the cause." 0
}

@test "an older result file's guess at the maze of a crash is not shown" {
    pushkit report "$ROOT/tests/fuzz/seeds/results/contest.json" --html page.html
    browse page.html go submission-2/test-1 text .remark count '.board, pre' text '.usage > :first-child'
    printed "No one maze is known to be the cause." 0 "> 2,000 ms of 2,000 ms (1,000 ms × 2 for Python)"
}

@test "a long route is replayed round its mistake, and a short one is marked at its end" {
    mazes_problem
    answers long "$(printf 'sn%.0s' {1..6000})EsSnnn"
    answers short Es
    judge p --outputs long --outputs short --html page.html
    [ "$(result_of short '.tests[0].evidence.route | [.mistake, .end.player, .end.box] | tojson')" = '["short",[2,2],[1,3]]' ]
    browse page.html go submission-1/test-1 text 'figure:first-child .status' \
        go submission-2/test-1 count '.board .short, .board .left-box' press f text 'figure:first-child .status'
    printed "Move 12,003, ‘S’, breaks the rules. Player at row 2, column 2; box at row 1, column 3. So far 1 push, 12,001 walks." \
        2 "Move 2, ‘s’, ends the route too soon. Player at row 2, column 2; box at row 1, column 3. So far 1 push, 1 walk."
    as_older | pushkit report - --html older.html
    browse older.html go submission-1/test-1 text 'figure:first-child .status' count '.board .strays' \
        go submission-2/test-1 count '.board .short'
    printed "Move 12,003 breaks the rules. Player at row 2, column 2." 0 1
}

@test "a damaged route in a result file is refused" {
    mazes_problem
    answers out Es
    judge p --outputs out
    for edit in '.start.box = [9, 1]' '.legal = 3' '.mistake_move = 7'; do
        jq ".submissions[0].tests[0].evidence.route |= ($edit)" results.json >bad.json
        run -2 pushkit report bad.json
        contains "$output" "submissions[0]: tests[0]: evidence: "
    done
}

@test "a route is replayed in the problem's own letters" {
    mazes_problem "notation: {heading: 'Case {k}:', moves: {walk: udlr, push: UDLR}}"
    mkdir out
    printf 'Case 1:\nR\nCase 2:\nRdD\n' >out/three.out
    judge p --outputs out
    pushkit report results.json --html page.html
    browse page.html go submission-1/test-1 press ArrowRight press ArrowRight text '.status strong' text .moves
    printed "Move 2, ‘d’, walks south." "Move 2, ‘R’, pushes east. The route ends on the target." RdD RR
}

@test "any problem's failure is shown as input, expected and printed, with the difference marked" {
    mkdir -p sums out
    echo '1 2' >sums/1.in && printf '3\n4 5\n' >sums/1.ans
    echo '7 8' >sums/2.in && printf '15\n' >sums/2.ans
    printf '3\n4 %s\n' '<img>' >out/1.out && touch out/2.out
    judge sums --outputs out --all --html page.html
    browse page.html go submission-1/test-1 text 'figcaption, mark' count 'img, .remark' \
        go submission-1/test-2 text 'mark, figure:last-child pre'
    printed "Printed, marked in line 2" '<img>' "Expected, marked in line 2" 5 Input 0 15 '7 8'
}

@test "a submission that is accepted with part of the points shows where it lost them" {
    jq '.groups[1].parent = "easy" | .max_score = 100
        | .submissions[0] |= (.verdict = "AC" | .score = 37.5 | .message = "" | .tests[0].fraction = 0.9375)' \
        "$ROOT/tests/fuzz/seeds/results/contest.json" | pushkit report - --html page.html >table
    contains "$(<table)" '1 AC (1 without the full score)'
    browse page.html text 'tr:first-child .first, tr:first-child .cell' go submission-1 text '.finding h2' \
        text '.tests tr:first-child td:last-child' \
        print '[...document.querySelectorAll("[aria-label=Groups] tbody th")].map(th => th.style.paddingLeft).join()'
    printed "partial hard/b" ◐ WA · "Partly accepted · 37.5 / 100" "93.75% of the points" 12px,32px
}

@test "a dialogue and each pass are shown, and a run over the limit is told as it went" {
    # shellcheck disable=SC2016 # the variables are jq's
    jq --arg markup "$MARKUP" '{line: 1, before: "7"} as $text | .submissions[0] as $one | .submissions = [(
        {evidence: {kind: "text", input: $text, stalled: true, dialogue: [
            {from: "jury", text: "10\n"}, {skipped: 2000}, {from: "program", text: $markup}]},
            verdict: "TLE", stopped: true, cpu_ms: 1},
        {evidence: {kind: "text", passes: [{pass: 1, input: $text, output: $text}, {pass: 9, dialogue: []}]}},
        {evidence: {kind: "text", expected: $text, output: $text}, verdict: "TLE", cpu_ms: 1010})
        | . as $test | $one | .tests[1] += $test]' "$ROOT/tests/fuzz/seeds/results/contest.json" |
        jq '.submissions |= [to_entries[] | .value + {path: "\(.key).c"}]' >results.json
    pushkit report results.json --html page.html
    browse page.html go /0.c/test-2 text '.remark, .dialogue li, .usage > :first-child' count img \
        go /1.c/test-2 text '.pass h2, .pass pre' go /2.c/test-2 text .remark
    printed 'Both sides were waiting for the other. The program may not have flushed its output.' \
        'jury 10' '2,000 bytes are left out here' "program $MARKUP" \
        'stopped while waiting, having used 1 ms of 1,000 ms' 0 \
        'Pass 1' 7 7 'Pass 9' '(neither side said anything)' \
        "What it printed agrees with the jury’s answer, but the program took too long."
    pushkit report results.json --reveal none --html page.html
    run -1 grep -E '"dialogue"|onerror' page.html
}
