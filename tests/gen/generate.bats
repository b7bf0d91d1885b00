#!/usr/bin/env bats
# Which mazes the tests hold.
load ../support/common
load helpers

@test "the manual's example generates valid tests with accepted answers" {
    mkdir -p p/pinned
    cp "$ROOT/problems/pushing-boxes/pinned/sample.in" p/pinned
    sed -n '/^...yaml$/,/^...$/p' "$ROOT/docs/problem-yaml.md" | sed '1d;$d' >p/problem.yaml
    run -0 pushkit gen p
    [[ $output == 'p/build/tests: 7 tests (7 written, 0 unchanged, 0 removed)' ]]
    cd p/build/tests
    [[ $(echo */*.in) == "sample/statement.in $(echo secret/{mixed-0{1,2},sparse-0{1..4}}.in)" ]]
    pushkit validate --problem ../.. ./*/*.in
    for input in */*.in; do pushkit solve "$input" | cmp - "${input%.in}.ans"; done
    [[ $(mazes secret/sparse-*.in | sort -u | wc -l) == 100 ]]
    [[ $(cat secret/sparse-*.ans | grep 'E.*W' | tr -d nswe | grep -c '.....') == 100 ]]
}

@test "push is written columns first, from a grid and from a pinned file of either variant" {
    VARIANT=push items 'name: a, parts: [{grid: "SBT\n..#"}, {file: one.in}, {file: two.in}]'
    printf '1 4\nSB.T\n0 0\n' >p/one.in
    printf '3 1\n3 4 2\n0 0\n' >p/two.in
    pushkit gen p -o out
    diff out/g/a.in <(printf '3 2\n4 2 3\n0 0 1\n4 1\n4 2 0 3\n3 1\n3 4 2\n0 0\n')
    diff out/g/a.ans <(printf '1\n2\n-1\n')
}

@test "given mazes go to the files in turn, and parts keep their order" {
    items 'name: a, files: 2, parts: [{shape: empty, rows: 2, columns: 2}, {grid: "SB.T", symmetries: all}]'
    pushkit gen p -o out
    [[ $(mazes out/g/a-01.in | sed 1d | xargs) == 'SB.T S/B/./T' ]]
    [[ $(mazes out/g/a-02.in | sed 1d | xargs) == 'T.BS T/./B/S' ]]
    [[ $(head -1 out/g/a-01.in) == '2 2' ]]
}

@test "shuffle reorders a file and changes none of its mazes" {
    items 'name: a, shape: scatter, mazes: 10'
    pushkit gen p -o plain
    items 'name: a, shape: scatter, mazes: 10, shuffle: true'
    pushkit gen p -o mixed
    run -1 cmp plain/g/a.in mixed/g/a.in
    diff <(mazes plain/g/a.in | sort) <(mazes mixed/g/a.in | sort)
}

@test "'all' leaves out the symmetries that break unequal limits" {
    LIMITS='rows: 2, columns: 4' items 'name: a, grid: "SB.T\n#...", symmetries: all'
    pushkit gen p -o out
    [[ $(mazes out/g/a.in | xargs) == 'SB.T/#... T.BS/...# #.../SB.T ...#/T.BS' ]]
}

@test "adding or changing one item, or raising 'files', changes no other test" {
    items 'name: a, shape: scatter, files: 2, mazes: 9' 'name: b, shape: rooms, mazes: 9'
    pushkit gen p -o before
    items 'name: new, shape: scatter' 'name: b, shape: rooms, mazes: 9, seed: 5' \
        'name: a, shape: scatter, files: 3, mazes: 9'
    pushkit gen p -o after
    cmp before/g/a-01.in after/g/a-01.in
    cmp before/g/a-02.in after/g/a-02.in
    run -1 cmp before/g/b.in after/g/b.in
}

@test "an item can use up every maze there is, and one more is refused" {
    items 'name: a, shape: empty, rows: 1, columns: 3, files: 2, mazes: 3'
    pushkit gen p -o out
    [[ $(mazes out/g/*.in | sort | xargs) == 'BST BTS SBT STB TBS TSB' ]]
    items 'name: a, shape: empty, rows: 1, columns: 3, files: 4, mazes: 25'
    run -2 pushkit gen p
    contains "$output" "p/problem.yaml:7:9: test 'a': there are too few different mazes"
}

@test "a pinned duplicate is dropped with a warning, unless duplicates are kept" {
    items 'name: a, file: twice.in'
    printf '1 3\nSBT\n1 3\nSBT\n0 0\n' >p/twice.in
    run -0 pushkit gen p -o out
    contains "$output" 'p/twice.in:3:1: this maze repeats that of p/twice.in:1'
    [[ $(mazes out/g/a.in) == SBT ]]
    items 'name: a, file: twice.in, duplicates: keep'
    run -0 pushkit gen p -o out
    [[ $output != *warning* ]]
    cmp p/twice.in out/g/a.in
}

@test "a maze that two items share is kept, with a warning even if one item is unchanged" {
    items 'name: a, grid: SBT'
    pushkit gen p -o out
    items 'name: a, grid: SBT' 'name: b, shape: empty, rows: 1, columns: 3, mazes: 6'
    run -0 pushkit gen p -o out
    [[ $output == *'p/problem.yaml:8:9: maze '?' of g/b is a duplicate of maze 1 of g/a'* ]]
    [[ $(mazes out/g/*.in | grep -c SBT) == 2 ]]
}

@test "a requirement that is not met is named, with what was found" {
    items 'name: a, shape: empty, rows: 1, columns: 4, require: {solvable: true, pushes: 9..}'
    run -2 pushkit gen p
    contains "$output" "p/problem.yaml:7:80: test 'a': in 200000 tries"
    contains "$output" "had 'pushes: 9..' (found 1..2)"
    items 'name: a, shape: scatter, walls: 100, tries: 9'
    run -2 pushkit gen p
    contains "$output" 'in 9 tries, the shape scatter left no room'
    items "name: a, shape: spiral, require: {route: '^(.*)*(.*)*(.*)*\\1\\2\\3[xy]'}"
    run -2 pushkit gen p
    contains "$output" 'backtracks too much'
}

@test "require guards a pinned maze" {
    items 'name: a, file: record.in, require: {pushes: 2..}'
    printf '1 4\nSB.T\n1 3\nSBT\n0 0\n' >p/record.in
    run -2 pushkit gen p
    contains "$output" "p/record.in:3:1: this maze does not have 'pushes: 2..' (found 1)"
}

@test "maximize finds the best maze that require allows" {
    VARIANT=push items 'name: a, shape: empty, rows: 1, columns: 7, maximize: pushes' \
        'name: b, shape: scatter, maximize: pushes, steps: 3000, require: {pushes: ..9}'
    pushkit gen p -o out
    [[ $(cat out/g/{a,b}.ans | xargs) == '5 9' ]]
}

@test "a search meets a requirement that its start rarely has, or names it" {
    LIMITS='rows: 8, columns: 8' items \
        'name: a, shape: scatter, maximize: states, steps: 500, require: {no-room: true}' \
        "name: b, shape: scatter, maximize: moves, steps: 500, require: {route: '^N.*S\$'}"
    pushkit gen p -o out
    grep -qx Impossible. out/g/a.ans
    grep -qx 'N.*S' out/g/b.ans
    items 'name: a, grid: SB.T, maximize: moves, steps: 500, require: {pushes: 3..}'
    run -2 pushkit gen p
    contains "$output" "the search from p/problem.yaml:7 met no maze with 'pushes: 3..'"
}

@test "a lone glob makes a test of each file, and with 'files' it pools them" {
    items 'name: a, glob: "pinned/*.in"'
    mkdir p/pinned
    printf '1 3\nSBT\n0 0\n' >p/pinned/10.in
    printf '\xEF\xBB\xBF1 4 \r\nsb.t\r\n\r\n0 0' >p/pinned/9.in
    printf '1 3\nTBS\n0 0\n' >'p/pinned/迷 宫.in'
    pushkit gen p -o out
    hash=$(printf '迷 宫.in' | sha256sum | head -c 8)
    [[ $(mazes out/g/a-{9,10,"$hash"}.in | xargs) == 'SB.T SBT TBS' ]]
    diff out/g/a-9.in <(printf '1 4\nSB.T\n0 0\n')
    items 'name: a, glob: "pinned/*.in", files: 1'
    pushkit gen p -o out
    [[ $(mazes out/g/*.in | xargs) == 'SB.T SBT TBS' ]]
}

@test "a glob without a match is a warning, but not where stress saves" {
    items 'name: a, glob: "pinned/found/*.in"'
    run -0 pushkit gen p
    [[ $output == 'p/build/tests: 0 tests'* ]]
    items 'name: a, glob: "pined/*.in"'
    run -0 pushkit gen p
    contains "$output" 'warning: p/problem.yaml:7:25: no file matches pined/*.in'
}

@test "a pinned file that is missing, malformed, empty or too large is an error with its place" {
    LIMITS='rows: 3, columns: 3, mazes: 1' items 'name: a, file: a.in'
    refuses() {
        [[ -z $1 ]] || printf %b "$1" >p/a.in
        run -2 pushkit gen p
        contains "$output" "$2"
    }
    refuses '' 'p/problem.yaml:7:25: cannot open p/a.in'
    refuses '1 3\nSxT\n0 0\n' 'p/a.in:2:2: '
    refuses '0 0\n' 'p/a.in:1:1: no maze'
    refuses '1 3\nSBT\n1 4\nSB.T\n0 0\n' 'p/a.in:3:1: this maze has 1 rows and 4 columns'
    refuses '1 3\nSBT\n1 3\nTBS\n0 0\n' "test 'a' would have 2 mazes, but the limit is 1"
    rm p/a.in && mkfifo p/a.in
    refuses '' 'p/a.in is not a file'
}

@test "tests that would be empty, share a name or outgrow the output limit are refused" {
    items 'name: a, grid: SBT, files: 2'
    run -2 pushkit gen p
    contains "$output" 'too few different mazes for 2 files'
    items 'name: a, shape: empty, files: 2' 'name: A-02, shape: empty'
    run -2 pushkit gen p
    contains "$output" 'p/problem.yaml:8:9: this gives a second test named g/A-02'
    LIMITS='output: 1KiB, mazes: 200' items 'name: a, shape: empty, mazes: 200'
    run -2 pushkit gen p
    contains "$output" 'over the output limit of 1024 bytes'
}

@test "a 1500 x 1500 maze is generated" {
    VARIANT=push LIMITS='rows: 1500, columns: 1500' items 'name: a, shape: rooms, symmetries: rotate-90'
    pushkit gen p -o out
    [[ $(head -1 out/g/a.in) == '1500 1500' ]]
    pushkit validate --problem p out/g/a.in
    pushkit check out/g/a.in out/g/a.ans
}

@test "maximize raises each maze of its source, and only the seed and the steps change how" {
    search='name: a, shape: scatter, rows: 10, columns: 10, mazes: 3, maximize: pushes'
    items "$search, steps: 3000"
    pushkit gen p -o one -j 1
    pushkit gen p -o three -j 3
    cmp one/g/a.in three/g/a.in
    # Random mazes of this size need about 7 pushes.
    [[ $(grep -cE '^([nsew]*[NSEW]){30,}$' one/g/a.ans) == 3 ]]
    for other in 'steps: 300' 'steps: 3000, seed: 2'; do
        items "$search, $other"
        pushkit gen p -o three
        run -1 cmp one/g/a.in three/g/a.in
    done
}

@test "maximize keeps a given maze's size, and mends one that is impossible" {
    items 'name: a, grid: "STB...", maximize: pushes, steps: 500'
    pushkit gen p -o out
    [[ $(mazes out/g/a.in) =~ ^(SB...T|T...BS)$ ]]
}
