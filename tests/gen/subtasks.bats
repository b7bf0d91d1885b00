#!/usr/bin/env bats
# A group's `require` holds for its mazes, and the validator of each package enforces it.
load ../support/common

OPEN=$'4 3\n4 0 0 0\n0 2 0 3\n0 0 0 0\n0 0'
WALLED=$'4 3\n4 2 0 3\n0 1 0 0\n0 0 0 0\n0 0'
IMPOSSIBLE=$'4 3\n2 4 0 3\n0 1 0 0\n0 0 0 0\n0 0'

setup() {
    enter_test_folder
    pushkit new p --variant push --minimal --subtasks --published
}

# group KEYS ITEM: makes that the problem's one group.
group() {
    sed -i '/^groups:/q' p/problem.yaml
    echo "  - {name: g, $1, tests: [{name: a, $2}]}" >>p/problem.yaml
}

# validator_of FORMAT: unpacks the package into FORMAT/, and compiles its validator.
validator_of() {
    pushkit package p --format "$1" -o "$1.zip" >"$1.log" 2>&1
    unzip -q "$1.zip" -d "$1"
    gcc -std=c99 -x c -o validator "$(find "$1" -name 'validator.c*')"
}

@test "drawn mazes meet what their group requires, and follow a change to it" {
    for pushes in 3 5; do
        group "require: {pushes: $pushes}" 'shape: scatter, mazes: 20'
        pushkit gen p
        [[ $(sort -u p/build/tests/g/a.ans) == "$pushes" ]]
    done
}

@test "a given maze that does not, a contradiction and a trait beyond the validator are refused" {
    group 'require: {pushes: ..1}' 'grid: SB.T'
    run -2 pushkit gen p
    contains "$output" "this maze does not have 'pushes: ..1' (found 2), which line 9"
    group 'require: {pushes: ..10}' 'shape: empty, require: {solvable: false}'
    run -2 pushkit gen p
    contains "$output" "no maze has both 'solvable: false' and 'pushes: ..10'"
    group 'require: {pushes: ..10}' 'shape: empty, require: {pushes: 11..}'
    run -2 pushkit gen p
    contains "$output" "no maze has both 'pushes: ..10' and 'pushes: 11..'"
    group 'require: {turns: ..2}' 'shape: empty'
    run -2 pushkit gen p
    contains "$output" "p/problem.yaml:9:25: a group can require only"
}

@test "validate --group holds a file to the group" {
    pushkit validate --problem p --group open - <<<"$OPEN"
    run -1 pushkit validate --problem p --group open - <<<"$WALLED"
    contains "$output" "<stdin>:1:1: this maze has 'inner-walls: 1', but its group requires at most 0"
    pushkit validate --problem p --group short - <<<"$WALLED"
    run -1 pushkit validate --problem p --group short - <<<"$IMPOSSIBLE"
    run -2 pushkit validate --problem p --group opne - <<<"$OPEN"
    contains "$output" "did you mean 'open'?"
}

@test "the ICPC validator is told each folder's group" {
    validator_of icpc
    read -ra open < <(sed -n 's/^input_validator_flags: //p' icpc/p/data/secret/01-open/testdata.yaml)
    read -ra short < <(sed -n 's/^input_validator_flags: //p' icpc/p/data/secret/02-short/testdata.yaml)
    run -42 ./validator "${open[@]}" <<<"$OPEN"
    run -43 ./validator "${open[@]}" <<<"$WALLED"
    run -42 ./validator "${short[@]}" <<<"$WALLED"
    run -43 ./validator "${short[@]}" <<<"$IMPOSSIBLE"
    run -42 ./validator <<<"$IMPOSSIBLE"
}

@test "DMOJ's knows a group by its batch, and Polygon's by its name" {
    validator_of dmoj
    batch=$(grep '^- points' dmoj/p/init.yml | grep -n '# open' | cut -d: -f1)
    ./validator "$batch" 1 <<<"$OPEN"
    run -3 ./validator "$batch" 1 <<<"$WALLED"
    ./validator 4 1 <<<"$WALLED"
    validator_of polygon
    ./validator --testset tests --group open <<<"$OPEN"
    run -3 ./validator --testset tests --group open <<<"$WALLED"
    run -3 ./validator --group nowhere <<<"$OPEN"
}

@test "a judge that tells no group gets what all groups share, and a note" {
    validator_of hydro
    contains "$(<hydro.log)" "what 'open' requires is checked only if you run it with --group open"
    ./validator <<<"$IMPOSSIBLE"
    group 'require: {solvable: true}' 'shape: scatter'
    rm -r hydro hydro.zip
    validator_of hydro
    run -3 ./validator <<<"$IMPOSSIBLE"
    [[ $(<hydro.log) != *--group* ]]
}

@test "without points, the secret folder is held to what its groups share" {
    sed -i '/name: sample/q' p/problem.yaml
    echo '  - {name: g, require: {solvable: true}, tests: [{name: a, shape: scatter}]}' >>p/problem.yaml
    validator_of icpc
    read -ra flags < <(sed -n 's/^input_validator_flags: //p' icpc/p/data/secret/testdata.yaml)
    run -43 ./validator "${flags[@]}" <<<"$IMPOSSIBLE"
    validator_of icpc-2025
    grep -qxF "input_validator_args: [--group, ${flags[1]}]" icpc-2025/p/data/secret/test_group.yaml
}

@test "a limit on a file's cells is stated, validated and kept by gen" {
    sed -i 's/mazes: 200}/mazes: 200, cells: 2 mazes}/' p/problem.yaml
    group 'limits: {rows: 7}' 'shape: scatter, mazes: 2'
    pushkit gen p
    pushkit statement p -o p.md
    contains "$(tr '\n' ' ' <p.md)" 'together have at most 98 cells'
    { head -n -1 p/build/tests/g/a.in && echo "$OPEN"; } >more.in
    run -1 pushkit validate --problem p more.in
    contains "$output" 'more.in:17:1: with this maze the file has too many cells; the limit is 98'
    validator_of domjudge
    run -42 ./validator <p/build/tests/g/a.in
    run -43 ./validator <more.in
    group 'limits: {rows: 7}' 'shape: scatter, mazes: 3'
    run -2 pushkit gen p
    contains "$output" "test 'a' would have 147 cells, but the limit is 98"
    sed -i 's/2 mazes/48/' p/problem.yaml
    run -2 pushkit gen p
    contains "$output" "'cells' must leave room for one maze of 7 x 7"
}

@test "the shape empty puts its walls on the rim alone" {
    group 'points: 1' 'shape: empty, rim: 50, mazes: 20'
    pushkit gen p
    grep -q '^1 ' p/build/tests/g/a.in
    group 'require: {inner-walls: 0}' 'shape: empty'
    pushkit validate --problem p --group g p/build/tests/g/a.in
}
