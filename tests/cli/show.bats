#!/usr/bin/env bats
load ../support/common
load ../support/browser

setup() {
    enter_test_folder
    printf '%s\n' '1 4' SB.T '1 3' BST '4 6' ...... .#.B.. S..#.. ....T. '0 0' >mazes.in
}

# An output that is right but for the last maze, whose route is $1.
answer_with() { printf 'Maze #1\nEE\n\nMaze #2\nImpossible.\n\nMaze #3\n%s\n' "$1" >out; }

@test "the first wrong answer is drawn beside an optimal one, with its illegal move" {
    answer_with eenES
    run -0 pushkit show mazes.in out
    diff - <(echo "$output") <<'END'
Maze 3 of 3: 4 rows, 6 columns
maze 3: move 5 'S' walks into the wall at row 3, column 4

  Output: 1 push, 3 walks      Optimal: 3 pushes, 5 walks
  1 2 3 4 5 6                  1 2 3 4 5 6
1 . . . . . .                  . . . o o .
2 . # o B $ .                  . # o B v .
3 S o o X . .                  S o o # v .
4 . . . . T .                  . . . . T .

# wall   o walked   ^v<> the box's path   S player   B box   T target   $ the box stops
X the illegal move

Optimal  eenEneSS
Output   eenES
             ^ move 5 breaks the rules
END
}

@test "a legal route is marked where it first wastes a move" {
    answer_with eenEnwneeSS
    run -0 pushkit show mazes.in out
    contains "$output" "move 7 breaks the rules"
    answer_with eenEnweeSS
    run -0 pushkit show mazes.in out
    contains "$output" "3 pushes need only 5 walks"
    contains "$output" $'Output   eenEnweeSS\n              ^ move 6 is on no optimal route'
}

@test "--maze judges that answer by itself, and still tells the output's first fault" {
    printf 'Maze #1\nE\nMaze #2\nImpossible.\nMaze #3\neenEneSS\n' >out
    run -0 pushkit show mazes.in - --maze 3 <out
    [[ ${lines[1]} == "maze 3: the answer is right" ]]
    contains "${lines[2]}" "The output's first fault: maze 1:"
    run -0 pushkit show mazes.in --maze 2
    contains "$output" "Optimal: there is no route"
}

@test "a wrong count is shown with the route that proves it wrong" {
    echo 3 >out
    run -0 pushkit show - out <<<$'4 1\n4 2 0 3\n0 0'
    contains "$output" "expected 2 (the fewest pushes), but found '3'"
    contains "$output" "Optimal  EE"
}

@test "what cannot be shown is status 2" {
    run -2 pushkit show mazes.in --maze 4
    contains "$output" "there is no maze 4; the file has 3"
    run -2 pushkit show mazes.in --maze 0
    run -2 pushkit show - - <mazes.in
    run -2 pushkit show - <<<$'1 3\nSBT\n1 3\nSB?\n0 0'
    contains "$output" "<stdin>:4:3:"
    run -2 pushkit show mazes.in --html missing/page.html
}

@test "an output cannot steer the terminal" {
    answer_with $'ee\e[2J\a'
    run -0 pushkit show mazes.in out
    contains "$output" "Output   ee?[2J?"
    [[ $output != *[$'\e\a']* ]]
}

@test "the page plays both routes, by keyboard" {
    answer_with eenES
    pushkit show mazes.in out --html page.html
    browse page.html text .message \
        press ArrowRight text .counter press Shift+ArrowRight text '.status span' \
        press f text '.status strong' press End press ArrowLeft text .counter \
        press Home press Space until 'document.querySelector("input").value === "5"' \
        text '[aria-keyshortcuts=Space]' press Space until 'document.querySelector("input").value === "8"' \
        text '.status strong'
    printed "maze 3: move 5 'S' walks into the wall at row 3, column 4" "1 / 8" \
        "Player at row 2, column 4; box at row 2, column 5. So far 1 push, 3 walks."{,} \
        "Move 5, ‘S’, breaks the rules." "Move 5, ‘n’, walks north." "7 / 8" Play \
        "Move 5, ‘S’, breaks the rules." "Move 8, ‘S’, pushes south. The route ends on the target."
}

@test "in the page, an output and its name stay text" {
    answer_with '</script><img/src=x>'
    mv out "$MARKUP"
    pushkit show mazes.in "$MARKUP" --html - >page.html
    browse page.html count img text 'header code' text pre
    printed 0 mazes.in "$MARKUP" 'Maze #3' '</script><img/src=x>'
}

@test "a 1500x1500 maze fits the terminal, and its page stays small" {
    open_floor 1500 >large.in
    { echo 'Maze #1' && printf 'E%.0s' {1..1499}; } >out
    run -0 pushkit show large.in out --html page.html
    contains "$output" "move 1499 breaks the rules"
    contains "$output" "Around row 2, column 1"
    ((${#lines[@]} < 60 && $(wc -L <<<"$output") <= 100 && $(wc -c <page.html) < 100000))
    browse page.html press f text 'figure:first-child .status span' count '.board .illegal' \
        count .map print 'document.querySelectorAll("*").length < 1000'
    printed "Player at row 2, column 1499; box at row 2, column 1500. So far 1,498 pushes, 0 walks." \
        1 2 true
}
