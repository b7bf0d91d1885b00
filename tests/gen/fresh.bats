#!/usr/bin/env bats
# `disguise` and `avoid`, and `new`, which uses both. tests/bench/fresh.sh tries more seeds.
load ../support/common
load helpers

# shared SECRET PUBLISHED: how many of the larger mazes in the first folder are also in the second.
shared() { /usr/bin/python3 "$ROOT/tests/gen/shared_mazes.py" "$@" | cut -d' ' -f2; }

@test "a fresh problem has no published maze, keeps its record, and still springs its traps" {
    pushkit gen "$ROOT/problems/push" -o published
    pushkit new p --variant push
    pushkit new other --variant push --fresh
    [[ $(grep ^seed: p/problem.yaml) != "$(grep ^seed: other/problem.yaml)" ]]
    run -2 pushkit new third --variant push --fresh --published
    sed -i 's/^seed: [0-9]*/seed: 9/' p/problem.yaml
    pushkit gen p -o fresh
    [[ $(shared fresh/secret published) == 0 ]]
    cmp fresh/sample/statement.in published/sample/statement.in
    [[ $(sort -u fresh/secret/records-*.ans) == 28 ]]
    for name in eager-estimate box-cell-fallback thrice-per-cell turns-nearby; do
        gcc -O1 -o wrong "p/submissions/wrong_answer/$name.c"
        for test in fresh/secret/traps-*.in; do ./wrong <"$test" | diff - "${test%.in}.ans" || :; done >misses
        (($(grep -c '^<' misses) >= 32))
    done
}

@test "a new seed alone keeps the pinned mazes, and audit counts them" {
    pushkit gen "$ROOT/problems/push" -o published
    pushkit new p --variant push --published
    rm -r p/submissions
    sed -i 's/^seed: [0-9]*/seed: 9/' p/problem.yaml
    run -0 pushkit audit p --json audit.json
    kept=$(shared p/build/tests/secret published)
    ((kept > 500))
    contains "$output" "; $kept of those have more than 25 cells."
    jq -e ".published_large == $kept and .published > $kept" audit.json
}

@test "the built-in list holds the mazes of the shipped plans and of new's own" {
    cp "$ROOT/gen/assets/published.txt" list
    for variant in push pushing-boxes; do
        pushkit new "$variant" --variant "$variant" --subtasks --published
        pushkit new "small-$variant" --variant "$variant" --subtasks --minimal --published
        pushkit gen "$variant" --fingerprints list
        pushkit gen "small-$variant" --fingerprints list
    done
    cmp list "$ROOT/gen/assets/published.txt"
}

@test "a disguise keeps the cost, follows the seed, and stays within the limits" {
    LIMITS='rows: 6, columns: 7' items 'name: a, file: trap.in, disguise: true, symmetries: [identity, flip]'
    printf '5 6\nT.....\n#.....\nS#.#..\n.B....\n.#....\n0 0\n' >p/trap.in
    for seed in 1 2 3 4; do
        sed "1i seed: $seed" -i.before p/problem.yaml
        pushkit gen p -o "out$seed"
        mv p/problem.yaml.before p/problem.yaml
        pushkit validate --problem p "out$seed/g/a.in"
        route=$(sed -n 2p "out$seed/g/a.ans")
        pushes=${route//[nswe]/}
        [[ ${#pushes} == 8 && ${#route} == 17 && $(shared "out$seed" p) == 0 ]]
    done
    (($(mazes out?/g/a.in | sort -u | wc -l) >= 6))
}

@test "a maze without an idle cell, a shape and a huge maze cannot be disguised" {
    LIMITS='rows: 1, columns: 4' items 'name: a, grid: SB.T, disguise: true'
    run -2 pushkit gen p
    contains "$output" 'p/problem.yaml:7:25: this maze has too few idle cells'
    items 'name: a, shape: empty, disguise: true'
    run -2 pushkit gen p
    contains "$output" "'disguise' goes only with a grid, file or glob"
    LIMITS='rows: 101, columns: 101' items 'name: a, shape: empty'
    pushkit gen p -o out
    mv out/g/a.in p/huge.in
    LIMITS='rows: 101, columns: 101' items 'name: a, file: huge.in, disguise: true'
    run -2 pushkit gen p
    contains "$output" 'at most 10000 cells can be disguised'
}

@test "avoid draws a listed maze again in any symmetry, and warns of a given one" {
    items 'name: a, shape: scatter, mazes: 5, symmetries: rotate-90'
    run -0 pushkit gen p -o old --fingerprints p/old.txt
    contains "$output" 'p/old.txt: 5 fingerprints added'
    items 'name: a, shape: scatter, mazes: 5'
    pushkit gen p -o new
    [[ $(shared new old) == 5 ]]
    echo 'avoid: old.txt' >>p/problem.yaml
    pushkit gen p -o new
    [[ $(shared new old) == 0 ]]
    cp old/g/a.in p/given.in
    items 'name: a, file: given.in'
    echo 'avoid: old.txt' >>p/problem.yaml
    run -0 pushkit gen p -o new
    contains "$output" "p/given.in:1:1: this maze is listed in old.txt; test 'a' keeps 5 such mazes"
}

@test "a list may be saved with any line ends; a missing or malformed one is an error" {
    items 'name: a, shape: scatter, mazes: 5'
    pushkit gen p -o old --fingerprints list
    echo 'avoid: old.txt' >>p/problem.yaml
    run -2 pushkit gen p
    contains "$output" 'p/problem.yaml:8:8: p/old.txt is not a file'
    sed '1s/^/\xEF\xBB\xBF/; s/$/ \r/; y/abcdef/ABCDEF/' list >p/old.txt
    pushkit gen p -o new
    [[ $(shared new old) == 0 ]]
    echo 123 >>p/old.txt
    run -2 pushkit gen p
    contains "$output" 'p/old.txt:7:1: expected one fingerprint'
    before=$(<p/problem.yaml)
    : >p/old.txt
    run -2 pushkit gen p
    contains "$output" 'p/old.txt lists no maze'
    cp list p/old.txt
    run -2 pushkit gen p --fingerprints p/problem.yaml
    contains "$output" 'p/problem.yaml:1:1: expected one fingerprint'
    [[ $(<p/problem.yaml) == "$before" ]]
}
