#!/usr/bin/env bats
load ../support/common

# pushes_in FILE: the pushes of the route that the solver prints.
pushes_in() { pushkit solve "$1" | sed -n 2p | tr -cd NSEW | wc -c; }

# repeats ARGUMENT...: the command that this search prints finds the same maze, and prints itself.
repeats() {
    pushkit search "$@" >first.in 2>first.log
    bash -c "$(tail -n 1 first.log)" >again.in 2>again.log
    pushkit validate first.in
    cmp first.in again.in
    cmp first.log again.log
}

# refuses MESSAGE ARGUMENT...
refuses() {
    run -2 --separate-stderr pushkit search "${@:2}"
    [[ -z $output ]]
    # shellcheck disable=SC2154 # bats sets it
    contains "$stderr" "$1"
}

@test "the value is the solver's, for the maze that is printed" {
    pushkit search --maximize pushes --steps 5000 >pushes.in 2>log
    [[ $(head -n 1 pushes.in) == '20 20' ]]
    [[ $(head -n 1 log) == "pushes: $(pushes_in pushes.in)" ]]
    # The best of thousands of random mazes has about 50.
    (($(pushes_in pushes.in) > 80))
    pushkit search --maximize moves --rows 9 --columns 12 --steps 2000 -o moves.in >out 2>log
    route=$(pushkit solve moves.in | sed -n 2p)
    [[ $(head -n 1 moves.in) == '9 12' && $(head -n 1 log) == "moves: ${#route}" && ! -s out ]]
}

@test "the variant gives the format and the size" {
    pushkit search --maximize pushes --variant push --rows 5 --steps 2000 >found.in 2>log
    pushkit validate --variant push found.in
    [[ $(head -n 1 found.in) == '7 5' && $(head -n 1 log) == "pushes: $(pushkit solve found.in)" ]]
    pushkit search --maximize turns --from found.in --steps 10 | pushkit validate --variant push -
}

@test "the printed command repeats the search, whatever its options" {
    repeats --maximize trade_off --rows 8 --columns 9 --steps 1000
    repeats --maximize pushes --variant push --steps 500 --seed 7 --runs 6
    repeats --maximize moves --shape rooms --set room=2..3 --set 'walls= 5' --rows 10 --steps 300 \
        --require pushes=..12 --require turns=2..
    printf '1 3\nSBT\n4 5\n.....\n.SB..\n...T.\n.....\n0 0\n' >"it's \$HOME 迷宫*.in"
    repeats --maximize away --from "it's \$HOME 迷宫*.in" --maze 2 --steps 500
    [[ $(head -n 1 first.in) == '4 5' ]]
}

@test "--runs keeps the best seed, the lowest of equals, at any -j" {
    search=(pushkit search --maximize pushes --rows 6 --columns 6 --steps 300)
    for seed in {3..14}; do
        "${search[@]}" --seed "$seed" >"$seed.in"
        echo "$(pushes_in "$seed.in") $seed"
    done | sort -k1,1nr -k2,2n >ranking
    read -r best seed <ranking
    [[ $(tail -n 1 ranking) != "$best "* ]]
    for jobs in 1 2 5; do
        "${search[@]}" --seed 3 --runs 12 -j "$jobs" 2>log | cmp - "$seed.in"
        [[ $(cat log) == "pushes: $best"$'\n'*" --seed $seed" ]]
    done
    run -0 pushkit search --maximize pushes --rows 1 --columns 4 --steps 300 --seed 5 --runs 9 -j 4
    contains "$output" '--seed 5'
}

@test "--require holds for the result" {
    pushkit search --maximize moves --require pushes=17 --steps 2000 >found.in
    (($(pushes_in found.in) == 17))
    pushkit search --maximize states --require no-room=true --variant push --steps 2000 >found.in
    [[ $(pushkit solve found.in) == -1 ]]
}

@test "--from never ends below its start, and no steps measure it" {
    record=$ROOT/problems/pushing-boxes/pinned/records/pushes.in
    pushkit search --maximize pushes --from "$record" --steps 3000 >found.in
    (($(pushes_in found.in) >= $(pushes_in "$record")))
    printf '\xEF\xBB\xBF2 5 \r\n.#...\r\nstb..\r\n\r\n0 0' >typed.in
    pushkit search --maximize longest-walk --from - --steps 0 <typed.in >same.in 2>log
    diff same.in <(printf '2 5\n.#...\nSTB..\n0 0\n')
    [[ $(head -n 1 log) == 'longest-walk: 4' ]]
}

@test "an impossible start is mended with a warning, unless it has the trait" {
    printf '1 5\nSTB..\n0 0\n' >impossible.in
    run -0 pushkit search --maximize pushes --from impossible.in --steps 300
    [[ $output == 'warning: the start is impossible'*'pushes: 3'* ]]
    run -0 pushkit search --maximize states --from impossible.in --steps 0
    [[ $output == 'states: 3'*STB..* ]]
}

@test "neither the start nor the result is ever lost" {
    printf '1 3\nSBT\n1 4\nSB.T\n0 0\n' | tee start.in >copy.in
    ln -s start.in link.in
    refuses 'would overwrite link.in, which this command reads' --maximize pushes --from start.in --maze 1 -o link.in
    cmp start.in copy.in
    run -2 --separate-stderr pushkit search --maximize pushes --from start.in --maze 2 --steps 0 -o absent/found.in
    [[ $output == $'1 4\nSB.T\n0 0' ]]
    contains "$stderr" absent/found.in
}

@test "a wrong option is named, with what would be right" {
    refuses 'such as --maximize pushes'
    refuses "did you mean 'pushes'?" --maximize pushs
    refuses 'use --require no-room=true' --maximize no-room
    refuses '--require takes TRAIT=RANGE' --maximize pushes --require turns
    refuses '--require: the range 5..2 is empty' --maximize pushes --require turns=5..2
    refuses '--require: solvable is true or false' --maximize pushes --require solvable=1
    refuses "did you mean 'spiral'?" --maximize pushes --shape spirl
    refuses "no option 'wall'; did you mean 'walls'?" --maximize pushes --set wall=3
    refuses "--steps takes a whole number from 0 to 2000000000, not '1e6'" --maximize pushes --steps 1e6
    refuses '--runs takes a whole number from 1' --maximize pushes --runs 0
    refuses '--seed takes a whole number' --maximize pushes --seed 9223372036854775807 --runs 2
    refuses '--maze goes only with --from' --maximize pushes --maze 1
}

@test "a wrong start is named" {
    printf '1 3\nSBT\n1 4\nSB.T\n0 0\n' >two.in
    printf '1 3\nSBX\n0 0\n' >bad.in
    echo '0 0' >none.in
    refuses 'two.in: it has 2 mazes; choose one with --maze K' --maximize pushes --from two.in
    refuses '--maze takes a whole number from 1 to 2' --maximize pushes --from two.in --maze 3
    refuses 'leave out --rows' --maximize pushes --from two.in --maze 1 --rows 5
    refuses 'bad.in:2:3: ' --maximize pushes --from bad.in
    refuses 'none.in: it has no maze' --maximize pushes --from none.in
}

@test "a search that cannot succeed says why" {
    refuses 'at most 10000 cells' --maximize pushes --rows 101 --columns 100
    refuses 'at most 400 cells' --maximize pushes --rows 21 --require revisit-loss=1..
    refuses 'leaves no room for a maze' --maximize pushes --rows 1 --columns 2
    refuses 'no solvable maze; use a larger grid' --maximize pushes --rows 2 --columns 2 --steps 100
    refuses 'no solvable maze with all that is required' --maximize pushes --require solvable=false --steps 100
}

@test "a terminal gets a progress bar, and a pipe none" {
    command='pushkit search --maximize pushes --variant push --steps 2560 --runs 2 -j 1'
    shown=$(TERM=xterm NO_COLOR='' script --quiet --return --command "$command" /dev/null </dev/null)
    contains "$shown" '  5% pushes'
    contains "$shown" $'\r\e[Kpushes: '
    [[ $(TERM=xterm $command 2>&1) != *%* ]]
}

@test "the manual's example prints what it shows" {
    # shellcheck disable=SC2016 # the backticks are Markdown's
    sed -nE '/^`{3}console$/,/^`{3}$/p' "$ROOT/docs/search.md" | sed '1d;$d' >example
    bash -c "$(sed -n '1s/^. //p' example)" >maze 2>log
    diff <(cat log maze) <(sed 1d example)
}

@test "an interrupted search writes its best maze so far" {
    pushkit search --maximize pushes --steps 2000000000 -o best.in 2>log 3>&- &
    local pid=$! status=0
    # Until it has had a fifth of a second of CPU time, however long that takes.
    until (($(cut -d' ' -f14 "/proc/$pid/stat") >= 20)); do sleep 0.05; done
    kill -TERM "$pid"
    wait "$pid" || status=$?
    [[ $status == 143 && $(head -n 1 log) == "pushes: $(pushes_in best.in)" ]]
    grep -q interrupted log
}

# The commands for 20 x 20 take minutes, so only the one for 7 x 7 is run.
@test "the manual's records are the pinned ones" {
    grep -F 'pushkit search' "$ROOT/docs/search.md" | grep '^| .push' | tr -d '`,' >records
    (($(wc -l <records) == 4))
    while read -r _ problem _ trait _ value _ command; do
        pinned=$ROOT/problems/$problem/pinned/records/$trait.in
        run -0 pushkit search --maximize "$trait" --from "$pinned" --steps 0
        [[ ${lines[0]} == "$trait: $value" ]]
        [[ $problem != push ]] || bash -c "${command%%|*}" | cmp - "$pinned"
    done <records
}
