#!/usr/bin/env bats
load ../support/common
load ../gen/helpers

value_of() { sed -n "s/^$1: //p" "$2/problem.yaml"; }

@test "a new problem is the ready one with its own id and uuid" {
    for variant in pushing-boxes push; do
        run -0 pushkit new "My $variant 2" --variant "$variant" --published
        contains "$output" 'Anyone can download these tests.'
        contains "$output" "pushkit verify 'My $variant 2'"
        ready=$ROOT/problems/$variant
        diff -r -x '.*' -x build -x __pycache__ -x tests.lock -x 'problem.*' "$ready" "My $variant 2"
        diff <(grep -Ev '^(id|uuid):|yaml-language-server' "$ready/problem.yaml") \
            <(sed 1d "My $variant 2/problem.yaml" | grep -Ev '^(id|uuid):')
        cmp "$ROOT/docs/problem.schema.json" "My $variant 2/problem.schema.json"
    done
    [[ $(value_of id 'My push 2') == mypush2 ]]
    pushkit new 'other/My push 2' --variant push
    [[ $(value_of uuid 'My push 2') != "$(value_of uuid 'other/My push 2')" ]]
}

@test "editors find no fault with a new problem or a ready one" {
    printf '9 1\n4 2 0 0 0 0 0 0 3\n0 0\n' >wide.in
    pushkit new p --from wide.in
    /usr/bin/python3 -c 'import json, sys, jsonschema, yaml
for path in sys.argv[2:]:
    jsonschema.validate(yaml.safe_load(open(path, "rb")), json.load(open(sys.argv[1])))' \
        p/problem.schema.json p/problem.yaml "$ROOT"/{problems/*,tests/gen/golden}/problem.yaml
}

@test "any folder's name gives an id" {
    pushkit new 推箱子 --variant push
    [[ $(value_of id 推箱子) == push?????? ]]
    pushkit new null --variant push
    [[ $(value_of id null) == "'null'" ]]
    mkdir here && cd here && echo mine >.gitignore
    pushkit new . --variant push
    [[ $(value_of id .) == here && $(<.gitignore) == mine ]]
}

@test "a folder in use, or a wrong command line, is refused and nothing is written" {
    mkdir used && echo mine >used/notes
    run -2 pushkit new used --variant push
    contains "$output" 'used: this folder is not empty'
    run -2 pushkit new used/notes --variant push
    run -2 pushkit new p
    contains "$output" 'add --variant'
    run -2 pushkit new p --variant push used/notes
    contains "$output" 'go after --from'
    run -2 bash -c "trap '' XFSZ; ulimit -f 1; pushkit new p --variant push"
    [[ $output == p/*': cannot write: File too large' ]]
    [[ $(echo ./* used/*) == './used used/notes' ]]
}

@test "--from normalises copies, says how, and leaves the originals alone" {
    mkdir old
    printf '3 1\n4 2 3\n0 0\n' >old/exact.in
    printf '\xEF\xBB\xBF04\t1 \r\n\r\n4 2 0 3' >'old/旧 data.txt'
    before=$(snapshot old)
    run -0 pushkit new p --from old/*
    [[ ${lines[0]} == 'old/exact.in -> pinned/adopted/exact.in: 1 maze; unchanged' ]]
    for change in 'byte order mark' 'line ends LF' 'empty lines' 'spaces and tabs' 'leading zeros' \
        'ended the last line' 'added the closing'; do contains "${lines[1]}" "$change"; done
    [[ $(snapshot old) == "$before" && $(value_of variant p) == push* ]]
    diff 'p/pinned/adopted/旧 data.in' <(printf '4 1\n4 2 0 3\n0 0\n')
}

@test "--from names only the changes that it made" {
    printf '1 3\r\nsbt\r\n0 0\r\n' >a.in
    run -0 pushkit new p --from a.in
    [[ ${lines[0]} == *': 1 maze; made the line ends LF; put s, b and t in upper case' ]]
}

@test "--from reports a wrong old answer, and accepts another tie" {
    mkdir -p old/{a,b}
    printf '3 3\nS..\n.B.\n..T\n0 0\n' | tee old/a/1.in >old/b/1.in
    printf 'Maze #1\nsEneS\n\n' >old/a/1.ans
    printf 'Maze #1\nImpossible.\n\n' >old/b/1.out
    run -1 pushkit new p --variant pushing-boxes --from old/a/* --from old/b
    contains "$output" 'old/a/1.ans: the old answer is right'
    contains "$output" 'old/b/1.out: the old answer is wrong: maze 1'
    [[ $(echo p/pinned/adopted/*) == 'p/pinned/adopted/1-2.in p/pinned/adopted/1.in' ]]
}

@test "--from finds the answers as Polygon and CMS name them" {
    printf '1 3\nSBT\n0 0\n' | tee 01 >input2.txt
    printf 'Maze #1\nE\n' | tee 01.a >output2.txt
    run -0 pushkit new p --from 01* ./*.txt
    contains "$output" '01.a: the old answer is right'
    contains "$output" 'output2.txt: the old answer is right'
    [[ $(echo p/pinned/adopted/*) == 'p/pinned/adopted/01.in p/pinned/adopted/input2.in' ]]
}

@test "--from raises the limits, and gen makes the adopted tests beside the ready ones" {
    printf '9 1\n4 2 0 0 0 0 0 0 3\n%.0s' {1..1001} >wide.in
    echo '0 0' >>wide.in
    run -0 pushkit new p --published --from wide.in
    contains "$output" 'raise the limit on columns from 7 to 9'
    pushkit gen p -o out
    cmp wide.in out/adopted/old-wide.in
    pushkit gen "$ROOT/problems/push" -o ready
    diff -r -x adopted -x '.*' ready out
}

@test "--from refuses a malformed file with its place, and writes nothing" {
    printf '1 3\nSBT\n0 0\n' >good.in
    printf 'Test 1\n1 3\nSBT\n0 0\n' >bad.in
    run -2 pushkit new p --from good.in bad.in
    contains "$output" 'bad.in:1:1: '
    run -2 pushkit new p --variant push --from good.in
    run -2 pushkit new p --from missing.in
    contains "$output" 'missing.in'
    [[ ! -e p ]]
}

@test "--minimal is ten lines, and every mix of options gives a problem that generates" {
    pushkit new m --variant pushing-boxes --minimal --published
    [[ $(wc -l <m/problem.yaml) == 10 ]]
    printf '1\n1 9\n4 2 0 0 0 0 0 0 3\n' >wide.in
    echo 7 >wide.ans
    run -0 pushkit new p --variant push --minimal --subtasks --fresh --notation hdu --from wide.in
    contains "$output" 'wide.ans: the old answer is right'
    pushkit gen p -o out
    cmp wide.in out/adopted/old-wide.in
    [[ $(echo out/*) == 'out/adopted out/open out/sample out/secret out/short' ]]
    run -2 pushkit new q --variant push --notation hud
    contains "$output" "unknown notation 'hud'"
}

@test "of several runs on one folder, one makes its whole problem" {
    pushkit new whole --variant push
    mkdir empty
    for folder in absent empty; do
        seq 4 | xargs -P 4 -I{} pushkit new "$folder" --variant push >log 2>&1 || :
        [[ $(grep -c '^Made' log) == 1 && $(grep -c 'not empty' log) == 3 ]]
        diff -r -x problem.yaml whole "$folder"
    done
}

@test "a killed run leaves no new folder, and the next completes one that was there" {
    pushkit new whole --variant push
    signalled KILL statement.md new p --variant push
    [[ ! -e p ]]
    mkdir p
    signalled KILL p/s new p --variant push
    run -2 pushkit new p --variant push
    contains "$output" 'an earlier pushkit new was killed here'
    diff -r -x problem.yaml whole p
    [[ -f p/problem.yaml ]]
}

@test "the ready programs keep their verdicts under canonical ties" {
    pushkit new p --variant pushing-boxes
    find p/submissions -type f ! -name sides.c ! -name first-goal.c ! -name fewest-moves.c -delete
    sed -i '/^groups:/,/^expect:/{/^expect:/!d}' p/problem.yaml
    printf '%s\n' 'ties: canonical' 'groups:' '  - {name: sample, tests: [{name: a, file: pinned/sample.in}]}' \
        '  - {name: secret, tests: [{name: a, shape: scatter, mazes: 200, rows: 4..6, columns: 4..6, require: {turns: 1..}}]}' \
        >>p/problem.yaml
    sed -i 's/^seed: [0-9]*/seed: 1/' p/problem.yaml
    run -0 pushkit verify p
    contains "$output" 'accepted/sides.c'
    cp p/submissions/accepted/sides.c .
    run -0 pushkit judge --no-sandbox p sides.c
    [[ $output == WA*'the tie rule asks for'* ]]
}
