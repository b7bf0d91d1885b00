#!/usr/bin/env bats
# A problem with a notation of its own, through every command that meets it.
load ../support/common

# problem DIR VARIANT LINE... makes a small problem with those lines in its problem.yaml.
problem() {
    mkdir -p "$1"
    printf '%s\n' 'format: 1' 'id: own' "variant: $2" "${@:3}" 'groups:' \
        '  - {name: sample, tests: [{name: a, grid: ".B.T\n..S."}]}' \
        '  - name: secret' '    tests:' '      - {name: stuck, grid: BST}' \
        '      - {name: drawn, shape: scatter, rows: 4..7, columns: 4..7, mazes: 25, walls: 10..25}' \
        >"$1/problem.yaml"
    cp "$ROOT/problems/$2"/statement*.md "$1"
}

# ready DIR VARIANT NAME... copies programs of the catalogue.
ready() {
    for name in "${@:3}"; do
        install -D -m 644 "$ROOT/problems/$2/submissions/$name" "$1/submissions/$name"
    done
}

OWN="notation: {cases: count, header: columns rows, separator: ' ', heading: 'Case {k}:',
  cells: {floor: w, wall: S, player: M, box: P, target: K}, impossible: 'NO',
  moves: {walk: udlr, push: UDLR}}"

@test "solve, check, validate and show follow --problem" {
    problem p pushing-boxes "$OWN"
    printf '2\n4 2\nw P w K\nw w M w\n3 1\nP M K\n' >in
    pushkit solve --problem p in >out
    [[ $(<out) == $'Case 1:\nlluRR\n\nCase 2:\nNO' ]]
    pushkit validate --problem p in
    pushkit check --problem p in out
    sed s/lluRR/lluRD/ out >wrong
    run -1 pushkit check --problem p in wrong
    contains "$output" "move 5 'D' is a push (upper case), but there is no box"
    run -0 pushkit show --problem p in wrong
    contains "$output" "move 5 'D'"
    run -2 pushkit solve --problem p --variant push in
}

@test "the presets read the published spellings" {
    problem hdu push 'notation: hdu'
    printf '2\n3 4\n0 0 0 0\n0 2 0 0\n4 0 0 3\n2 3\n2 4 3\n0 1 0\n' >hdu.in
    problem store push 'notation: store'
    printf '2\n3 4\nwwww\nwPww\nMwwK\n\n2 3\nPMK\nwSw\n' >store.in
    problem xsb pushing-boxes 'notation: xsb'
    printf '2 4\n-$-.\n--@#\n0 0\n' >xsb.in
    for name in hdu store xsb; do pushkit validate --problem $name $name.in; done
    [[ $(pushkit solve --problem hdu hdu.in) == $'3\n-1' ]]
    [[ $(pushkit solve --problem store store.in) == $'3\nNO' ]]
    [[ $(pushkit solve --problem xsb xsb.in) == $'Maze #1\nlluRR' ]]
}

@test "a change of notation spells the same mazes anew" {
    problem p pushing-boxes
    pushkit gen p
    sed '$d' p/build/tests/secret/drawn.in | tr '#.SBT' SwMPK >expected
    echo 'notation: {cases: eof, cells: {floor: w, wall: S, player: M, box: P, target: K}}' \
        >>p/problem.yaml
    pushkit gen p
    cmp expected p/build/tests/secret/drawn.in
    sed -i 's/cases: eof/cases: single/' p/problem.yaml
    pushkit gen p
    files=(p/build/tests/secret/drawn*.in)
    ((${#files[@]} == 25))
    cat "${files[@]}" | cmp - expected
}

@test "the catalogue is translated for verify and audit, and a contestant's program is not" {
    problem p pushing-boxes "$OWN" 'io: {input: box.in, output: box.out}'
    ready p pushing-boxes accepted/sides.c wrong_answer/{numbers-solved-only,walks-through-box}.c
    sed -i 's/$/\r/' p/submissions/accepted/sides.c
    pushkit verify --no-sandbox p
    run -0 pushkit audit --no-sandbox p
    contains "$output" numbers-solved-only
    run pushkit judge --no-sandbox p p/submissions/accepted/sides.c --json results.json
    [[ $(jq -r '.submissions[0].verdict' results.json) != AC ]]
    [[ $(jq -r .problem.notation.impossible results.json) == NO ]]
    run pushkit report results.json --html page.html
    [[ -s page.html ]]
    echo '// Mine now.' >>p/submissions/accepted/sides.c
    run -1 pushkit verify --no-sandbox p
}

@test "judge, verify and stress give a program the files that io names" {
    problem p push 'notation: store' 'io: {input: box.in, output: box.out}'
    pushkit package --no-sandbox p --format plain -o p.zip
    mkdir -p p/submissions/{accepted,wrong_answer}
    unzip -p p.zip '*solution.c' >p/submissions/accepted/files.c
    grep -v '^#define PUSHKIT_OUTPUT_FILE' p/submissions/accepted/files.c \
        >p/submissions/wrong_answer/prints.c
    run pushkit judge p p/submissions
    contains "$output" "1 AC, 1 WA"
    contains "$output" "it wrote no file box.out"
    pushkit verify p
    pushkit stress p p/submissions/accepted/files.c --time 0
}

@test "stress translates the catalogue, prints the notation and saves the classic spelling" {
    problem p pushing-boxes "$OWN"
    echo '      - {name: found, glob: pinned/found/*.in, duplicates: keep}' >>p/problem.yaml
    ready p pushing-boxes wrong_answer/walks-through-box.c
    wrong=p/submissions/wrong_answer/walks-through-box.c
    run -1 --separate-stderr pushkit stress p $wrong --save --shrink-time 2
    contains "${stderr?}" "WA: "
    contains "$stderr" "found:    Case 1:"
    pushkit validate --problem p - <<<"$output"
    pushkit validate --variant pushing-boxes p/pinned/found/*.in
    pushkit gen p
    [[ $(cat p/build/tests/secret/found*.in) == "$output" ]]
    echo 'limits: {rows: 200}' >>p/problem.yaml
    run -2 pushkit stress p $wrong
    contains "$output" "too large for their way of searching"
}

@test "a mistake that cannot show is left out with a word" {
    problem p pushing-boxes 'notation: hdu'
    ready p pushing-boxes accepted/sides.c \
        wrong_answer/{first-goal,numbers-solved-only,walks-through-box}.c
    run -0 pushkit verify --no-sandbox p
    contains "$output" "what this problem asks for: wrong_answer/first-goal.c"
    contains "$output" "does not ask for: wrong_answer/numbers-solved-only.c"
    echo 'limits: {rows: 150}' >>p/problem.yaml
    mkdir p/submissions/wrong-answer && touch p/submissions/wrong-answer/mine.c
    run -0 pushkit audit --no-sandbox p
    contains "$output" "too large for their way of searching: accepted/sides.c"
    contains "$output" "wrong-answer is left out"
    contains "$output" "caught: 0 of 0"
}

@test "the catalogue grows with the limits, in a package too" {
    problem p pushing-boxes 'limits: {rows: 40, columns: 35}'
    echo '      - {name: large, shape: scatter, walls: 30, require: {pushes: 5..}}' >>p/problem.yaml
    ready p pushing-boxes accepted/{sides.c,exhaustive.cpp}
    run -0 pushkit verify --no-sandbox p
    contains "$output" "too large for their way of searching: accepted/exhaustive.cpp"
    pushkit package --no-sandbox p --format icpc -o p.zip
    unzip -p p.zip '*/sides.c' | grep 'SIDE = 42,'
}

@test "packages carry the notation, and no program that needs translation" {
    for answer in route 'pushes moves'; do
        problem p pushing-boxes "${OWN/cases: count/cases: count, answer: $answer}"
        ready p pushing-boxes accepted/sides.c
        run -0 pushkit package --no-sandbox p --format icpc-2025 -o p.zip
        contains "$output" "written for the classic notation and rules: accepted/sides.c"
        pushkit verify --no-sandbox p.zip
        run -1 grep sides.c <(unzip -l p.zip)
    done
}

@test "the statement follows the notation in both languages" {
    problem p pushing-boxes "$OWN" 'io: {input: box.in}'
    for language in en zh; do
        pushkit statement p -o $language.md --language $language
        for part in 'Case k:' NO box.in U w; do grep -F "\`$part\`" $language.md; done
        run -1 grep -E 'Maze #|Impossible|0 0' $language.md
    done
}
