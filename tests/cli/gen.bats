#!/usr/bin/env bats
# What gen does to the folder that it writes, and tests.lock.
load ../support/common
load ../gen/helpers

setup() {
    enter_test_folder
    items 'name: a, shape: scatter, mazes: 3' 'name: b, file: b.in'
    printf '1 3\nSBT\n0 0\n' >p/b.in
}

@test "an unchanged gen touches nothing, and a changed one only what changed" {
    pushkit gen p -o out
    stamps() { stat -c '%n %i %y' "$@"; }
    before=$(stamps out out/.pushkit-tests.json out/g/*) of_a=$(stamps out/g/a.*)
    run -0 pushkit gen p/problem.yaml -o out
    [[ $output == 'out: 2 tests (0 written, 2 unchanged, 0 removed)' ]]
    [[ $(stamps out out/.pushkit-tests.json out/g/*) == "$before" ]]
    printf '1 3\nTBS\n0 0\n' >p/b.in
    run -0 pushkit gen p -o out
    contains "$output" '1 written, 1 unchanged'
    cmp p/b.in out/g/b.in
    [[ $(stamps out/g/a.*) == "$of_a" ]]
}

@test "an unchanged item is not even read again" {
    printf '1 3\nSBT\n' >p/b.in
    run -0 pushkit gen p
    contains "$output" 'the closing "0 0" is missing'
    run -0 pushkit gen p
    [[ $output != *warning* ]]
}

@test "after a change of seed, variant or limits the tests are those of a fresh gen" {
    pushkit gen p -o out
    for change in '1i seed: 9' 's/{}/{rows: 5}/' 's/pushing-boxes/push/'; do
        sed -i "$change" p/problem.yaml
        run -0 pushkit gen p -o out
        [[ $output != *'(0 written'* ]]
        rm -rf fresh && pushkit gen p -o fresh
        diff -r out/g fresh/g
    done
}

@test "old tests go, and files of others stay" {
    pushkit gen p -o out
    echo mine | tee out/g/mine.in >out/notes
    items 'name: b, file: b.in'
    run -0 pushkit gen p -o out
    contains "$output" '1 removed'
    [[ $(echo out/* out/g/*) == 'out/g out/notes out/g/b.ans out/g/b.in out/g/mine.in' ]]
    rm out/g/mine.in
    sed -i 's/name: g/name: h/' p/problem.yaml
    pushkit gen p -o out
    [[ $(echo out/*) == 'out/h out/notes' ]]
}

@test "a file or a link of someone else's in the way is an error, and nothing changes" {
    mkdir -p out/g
    echo mine >out/g/b.ans
    before=$(snapshot out)
    run -2 pushkit gen p -o out
    contains "$output" 'out/g/b.ans: gen did not write this'
    [[ $(snapshot out) == "$before" ]]
    ln -sf nowhere out/g/b.ans
    run -2 pushkit gen p -o out
    [[ -L out/g/b.ans ]]
}

@test "a file that only equals a test never becomes gen's own" {
    mkdir -p out/g
    cp p/b.in out/g/b.in
    pushkit gen p -o out
    printf '1 3\nTBS\n0 0\n' >p/b.in
    run -2 pushkit gen p -o out
    items 'name: a, shape: scatter'
    pushkit gen p -o out
    [[ $(mazes out/g/b.in) == SBT && ! -e out/g/b.ans ]]
}

@test "a deleted test comes back, and an edited one too, with the edit kept" {
    pushkit gen p -o out
    cp -r out first
    rm out/g/a.in
    echo one >out/g/b.ans
    run -0 pushkit gen p -o out
    contains "$output" 'the edited file is now out/g/b.ans.edited'
    echo two >out/g/b.ans
    pushkit gen p -o out
    diff -r -x '*.edited*' first/g out/g
    [[ $(cat out/g/b.ans.edited*) == $'one\ntwo' ]]
}

@test "a failed gen leaves the previous tests whole" {
    pushkit gen p -o out
    before=$(snapshot out)
    LIMITS='output: 1KiB, mazes: 200' items 'name: a, shape: rooms' 'name: c, shape: empty, mazes: 200'
    run -2 pushkit gen p -o out
    [[ $(snapshot out) == "$before" ]]
}

@test "a write that fails, as on a full disk, leaves the previous tests whole" {
    pushkit gen p -o out
    before=$(snapshot out)
    items 'name: a, shape: rooms, mazes: 25'
    run -2 bash -c "trap '' XFSZ; ulimit -f 4; pushkit gen p -o out"
    [[ $output == 'out/g/a.in: cannot write: File too large' ]]
    [[ $(snapshot out) == "$before" ]]
}

@test "a rename that fails undoes those before it" {
    pushkit gen p -o out
    echo mine >out/h
    before=$(snapshot out)
    items 'name: a, shape: rooms'
    echo '  - {name: h, tests: [{name: c, shape: empty}]}' >>p/problem.yaml
    run -2 pushkit gen p -o out
    contains "$output" 'out/h/c.in: cannot write'
    [[ $(snapshot out) == "$before" ]]
}

@test "an interrupted gen leaves the previous tests whole, and a killed one's litter is cleared" {
    pushkit gen p -o out
    before=$(snapshot out) tests=$(snapshot out/g)
    items 'name: a, shape: empty, files: 3'
    signalled TERM g/a-02.ans gen p -o out -j1
    [[ $(snapshot out) == "$before" ]]
    signalled KILL g/a-02.ans gen p -o out -j1
    [[ $(snapshot out/g) == "$tests" ]]
    items 'name: a, shape: empty'
    pushkit gen p -o out
    [[ $(find out -mindepth 1 -maxdepth 1 | sort | xargs) == 'out/.pushkit-tests.json out/g' ]]
}

@test "a gen that is killed between two renames still knows its own tests" {
    for last in out/g/a.in out/g/b.ans; do
        rm -rf out
        items 'name: a, grid: SBT' 'name: b, grid: TBS'
        signalled KILL "$last" gen p -o out
        items 'name: a, grid: SB.T' 'name: b, grid: T.BS'
        signalled KILL "$last" gen p -o out
        items 'name: b, grid: SB..T'
        run -0 pushkit gen p -o out
        [[ $output != *warning* && $(mazes out/g/b.in) == SB..T ]]
        [[ $(find out -type f | sort | xargs) == 'out/.pushkit-tests.json out/g/b.ans out/g/b.in' ]]
    done
}

@test "after the index is damaged, a file in the way is set aside and an equal one is gen's own" {
    pushkit gen p -o out
    truncate -s 40 out/.pushkit-tests.json
    printf '1 3\nTBS\n0 0\n' >p/b.in
    run -0 pushkit gen p -o out
    contains "$output" 'out/.pushkit-tests.json was damaged'
    [[ $(mazes out/g/b.in out/g/b.in.edited) == $'TBS\nSBT' ]]
    items 'name: a, grid: SB.T'
    run -0 pushkit gen p -o out
    [[ $output != *warning* && $(mazes out/g/a.in) == SB.T ]]
}

@test "several runs at once agree, and only one writes" {
    seq 4 | xargs -P 4 -I{} pushkit gen p -o out >log
    [[ $(grep -c '2 written' log) == 1 && $(grep -c '2 unchanged' log) == 3 ]]
}

@test "a damaged index is rebuilt, a newer one refused, and none reaches outside the folder" {
    pushkit gen p -o out
    cp p/b.in outside.in
    jq '.files["../outside.in"] = .files["g/b.in"]' out/.pushkit-tests.json >record
    cp record out/.pushkit-tests.json
    pushkit gen p -o out
    [[ -f outside.in ]]
    echo '{' >out/.pushkit-tests.json
    run -0 pushkit gen p -o out
    contains "$output" '2 unchanged'
    echo '{"format": 2}' >out/.pushkit-tests.json
    run -2 pushkit gen p -o out
    contains "$output" 'a newer pushkit'
}

@test "gen --lock writes sums that sha256sum accepts, and gen then warns of drift" {
    pushkit gen p --lock
    (cd p/build/tests && sha256sum --strict -c ../../tests.lock)
    cp p/tests.lock first
    items 'name: a, shape: rooms' 'name: c, file: b.in'
    run -0 pushkit gen p
    contains "$output" 'g/a.in has changed, g/c.ans is new, g/c.in is new, g/b.ans is gone'
    cmp first p/tests.lock
    pushkit gen p --lock
    run -0 pushkit gen p -o elsewhere
    [[ $output != *warning* ]]
}

@test "tests.lock may have any line ends and a BOM, but no conflict marker or newer format" {
    pushkit gen p --lock
    sed -i '1s/^/\xEF\xBB\xBF/; s/$/\r/' p/tests.lock
    run -0 pushkit gen p -o one
    [[ $output != *warning* ]]
    tr -d '\n' <p/tests.lock >lone-cr && mv lone-cr p/tests.lock
    run -0 pushkit gen p -o other
    [[ $output != *warning* ]]
    echo '<<<<<<< HEAD' >>p/tests.lock
    run -0 pushkit gen p -o two
    contains "$output" 'p/tests.lock:6:1: expected a SHA-256 sum'
    sed -i '1s/format 1/format 2/' p/tests.lock
    run -0 pushkit gen p -o three
    contains "$output" 'p/tests.lock:1:1: this format needs a newer pushkit'
}

@test "a missing, misnamed or bad problem.yaml is status 2, and writes nothing" {
    run -2 pushkit gen nowhere
    contains "$output" 'nowhere/problem.yaml: not found'
    items 'name: a, shape: scatter, wals: 5'
    run -2 pushkit gen p
    [[ $output == "p/problem.yaml:7:35: unknown key 'wals'; did you mean 'walls'?" ]]
    mv p/problem.yaml p/problem.yml
    run -2 pushkit gen p
    contains "$output" 'p/problem.yml: rename this to problem.yaml'
    [[ ! -e p/build && ! -e nowhere ]]
}

@test "paths may have spaces and Chinese characters, and a pinned file any line ends" {
    items 'name: a, file: 旧 数据/迷 宫.in'
    mv p '我的 题目' && mkdir '我的 题目/旧 数据'
    printf '1 3\rSBT\r0 0\r' >'我的 题目/旧 数据/迷 宫.in'
    run -0 env LC_ALL=C pushkit gen '我的 题目' -o '测 试' --lock
    [[ $output == '测 试: 1 test '* ]]
    cmp '测 试/g/a.in' <(printf '1 3\nSBT\n0 0\n')
    printf '1 3\nSBT\n0 0\n' | iconv -t UTF-16 >'我的 题目/旧 数据/迷 宫.in'
    run -2 env LC_ALL=C pushkit gen '我的 题目'
    [[ $output == '我的 题目/旧 数据/迷 宫.in:1:1: '*'UTF-8 is expected'* ]]
}

@test "validate --problem uses the problem's variant and limits" {
    LIMITS='rows: 1, columns: 30, mazes: 1' items 'name: a, shape: empty'
    pushkit gen p -o out
    run -0 pushkit validate --problem p out/g/a.in
    run -1 pushkit validate out/g/a.in
    run -1 pushkit validate --problem p - <<<$'1 3\nSBT\n1 3\nTBS\n0 0'
    contains "$output" '<stdin>:3:1: too many mazes; the limit is 1'
    run -1 pushkit validate --problem p - <<<$'3 1\n4 2 3\n0 0'
    run -2 pushkit validate --problem nowhere out/g/a.in
    run -2 pushkit validate --problem p --variant push out/g/a.in
}
