#!/usr/bin/env bats
load ../support/common
load ../support/judging

ODD=$'a\nforged\r\e[2J\xff'
SHOWN='a\x0Aforged\x0D\x1B[2J\xFF'

# shows_name ARGUMENT...: the command's output spells the odd name out, and no line begins inside it.
shows_name() {
    pushkit "$@" >output 2>&1 || true
    contains "$(cat output)" "$SHOWN"
    run -1 env LC_ALL=C grep -aP '^ *forged|[\r\e\xff]' output
}

# on_terminal COMMAND: what it writes to a terminal.
on_terminal() { script --quiet --return --command "$1" /dev/null </dev/null; }

@test "a name in an error cannot start a line, in any command" {
    problem p
    for command in solve validate show gen report verify audit; do shows_name "$command" "$ODD"; done
    shows_name "$ODD"
    shows_name solve "--$ODD"
    shows_name solve --variant "$ODD"
    shows_name check "$ODD" "$ODD"
    shows_name judge p "$ODD"
    shows_name stress p "$ODD.c" --no-sandbox
    shows_name package "$ODD" --format plain
    shows_name new q --variant push --from "$ODD"
    shows_name report "$ROOT/tests/cli/golden/results-format-1.json" --csv "$ODD/scores.csv"
}

@test "nor can one in a warning or a table" {
    printf '1 3\nSBT\n' >"$ODD.in"
    shows_name solve "$ODD.in"
    problem p
    mkdir tests
    corridor 2 >"tests/$ODD.in"
    echo 'print(1)' >one.py
    shows_name judge p one.py --tests tests --no-sandbox
    contains "$(cat output)" "$SHOWN: maze 1: expected 2"
    mkdir -p "set/$ODD" && touch "set/$ODD/problem.yaml" "set/$ODD.zip"
    shows_name verify set --no-sandbox
}

@test "colour and the progress bar are for a terminal, unless NO_COLOR or TERM says no" {
    problem p
    echo 'print(1)' >one.py
    command="pushkit judge p one.py --no-sandbox"
    export TERM=xterm NO_COLOR=
    pushkit gen p
    decorated=$(on_terminal "$command")
    contains "$decorated" '  0% judging'
    contains "$decorated" $'\r\e[K\e[32mAC \e[0m'
    for plain in "$($command 2>&1)" "$(NO_COLOR=1 on_terminal "$command")" "$(TERM=dumb on_terminal "$command")"; do
        [[ $plain == "AC "* && $plain != *$'\e'* ]]
    done
}
