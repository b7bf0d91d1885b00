#!/usr/bin/env bats
# shellcheck disable=SC2016 # the backquotes are Markdown
# pushkit package, end to end. What each format holds is tested in tests/package/.
load ../support/common

# problem FOLDER VARIANT [LINE...]: a small problem with points, and more lines of problem.yaml.
problem() {
    mkdir -p "$1"
    printf 'Push the box ]]> home.\n\n## Input\n\nMazes.\n\n## Output\n\nAnswers.\n' >"$1/statement.md"
    printf '推箱子。\n' >"$1/statement.zh.md"
    printf '%s\n' 'format: 1' 'id: boxes' "variant: $2" 'license: cc0' 'author: A & B' "${@:3}" 'groups:' \
        '- {name: sample, tests: [{name: one, grid: "S..\n.B.\n..T"}]}' \
        '- {name: a, points: 40, tests: [{name: t, shape: empty, mazes: 3}]}' \
        '- {name: b, points: 60, needs: [a], tests: [{name: t, shape: scatter, mazes: 3}]}' \
        >"$1/problem.yaml"
}

setup_file() {
    cd "$BATS_FILE_TMPDIR" || return
    export XDG_CACHE_HOME=$PWD/.cache
    problem p pushing-boxes
    pushkit package p --format all --pass-fail -o all >all.txt
}

setup() {
    enter_test_folder
    ALL=$BATS_FILE_TMPDIR/all
    problem p push
}

@test "all: a verified package for each judge, in a folder of its own" {
    for format in icpc icpc-2025 domjudge dmoj hydro cms plain; do
        grep -Fx "$format: wrote and verified all/$format/boxes.zip (3 tests)" "$ALL.txt"
        unzip -tq "$ALL/$format/boxes.zip"
    done
    [[ $(xmllint --xpath 'string(//description)' "$ALL/fps/boxes.xml") == *"box ]]&gt; home"* ]]
    [[ $(xmllint --xpath 'string(//spj)' "$ALL/fps/boxes.xml") == *'CONVENTION "hustoj"'* ]]
}

@test "the manual steps are printed" {
    run -0 cat "$ALL.txt"
    contains "$output" 'code boxes, name "boxes", time limit 2 s, memory limit 262144 KiB'
    contains "$output" "unzip all/cms/boxes.zip && cmsImportTask"
    contains "$output" "gcc -O2 -o spj spj.c"
}

@test "every YAML file in the packages parses" {
    for zip in "$ALL"/{icpc,icpc-2025,domjudge,dmoj,hydro,cms}/boxes.zip; do
        unzip -q "$zip" -d "$(basename "$(dirname "$zip")")"
    done
    mapfile -t files < <(find icpc* domjudge dmoj hydro cms -name '*.yaml' -o -name '*.yml')
    ((${#files[@]} == 11))
    /usr/bin/python3 -c 'import sys, yaml
for name in sys.argv[1:]: assert isinstance(yaml.safe_load(open(name, "rb")), dict), name' "${files[@]}"
}

@test "cms gets a static checker that runs as it is unpacked" {
    unzip -q "$ALL/cms/boxes.zip"
    cd boxes
    printf 'Maze #1\nsEneS\n' >tied
    run -0 --separate-stderr check/checker input/input0.txt output/output0.txt tied
    [[ $output == 1.0 ]]
    run -0 readelf --program-headers check/checker
    [[ $output != *INTERP* ]]
}

@test "the bytes do not depend on the time, folder, user, umask, locale or jobs" {
    problem "else where" pushing-boxes
    touch -d 2001-02-03 "else where"/*
    for format in cms fps; do
        (umask 077 && TZ=Asia/Tokyo LC_ALL=C USER=other HOME=$PWD \
            pushkit package "$PWD/else where" --format $format --pass-fail -j 1 -o $format/)
        cmp $format/boxes.* "$ALL/$format"/boxes.*
    done
    # No entry of any zip has a time or the umask's mode.
    for zip in "$ALL"/*/boxes.zip; do
        run -1 grep -vE '^-rw[-x]r-[-x]r-[-x] .* 19800101\.000000 ' < <(zipinfo -T "$zip" '*')
    done
}

@test "all: judges without points are skipped with the reason, and an older file is pointed out" {
    mkdir -p p/build/packages/domjudge
    touch p/build/packages/domjudge/boxes.zip
    run -0 --separate-stderr pushkit package p --format all
    contains "$output" "skipped domjudge: cannot hold the problem: the problem has points"
    contains "$output" "skipped icpc-2025: "
    contains "${stderr?}" "p/build/packages/domjudge/boxes.zip is left from an earlier run"
    [[ $(grep -c 'wrote and verified p/build/packages/' <<<"$output") == 6 ]]
}

@test "one format that cannot hold the problem is an error" {
    run -2 pushkit package p --format domjudge -o out.zip
    contains "$output" "--pass-fail drops the points"
    [[ ! -e out.zip ]]
}

@test "canonical ties: the statement gives the rule, and the checker holds to it" {
    problem c pushing-boxes 'ties: canonical'
    pushkit package c --format plain -o - >out.zip 2>said
    contains "$(<said)" "unzip boxes.zip"
    unzip -q out.zip
    contains "$(<statement/en.md)" '`N`, `S`, `W`, `E`'
    gcc -o checker checker.c
    run -0 ./checker 1.in 1.out 1.out
    printf 'Maze #1\nsEneS\n' >tied
    run -1 ./checker 1.in tied 1.out
}

@test "a package that fails its verification is not written" {
    mkdir bin
    # A link, since a script outside the system's folders would be passed over as a shim.
    # cat refuses gcc's flags, in words that must reach the user.
    ln -s /bin/cat bin/gcc
    echo older >out.zip
    PATH=$PWD/bin:$PATH run -1 pushkit package p --format domjudge --pass-fail -o out.zip
    contains "$output" "domjudge: not written: the package failed its check 'validator compiles'"
    contains "$output" "cat: invalid option"
    [[ $(<out.zip) == older ]]
}

@test "a write that fails leaves the older package whole" {
    # The limit on a file's size lets the compiler through, but not this statement.
    { echo '%PDF-1.4' && head -c 3000000 /dev/urandom; } >p/statement.pdf
    mkdir out
    echo older >out/boxes.zip
    run -2 bash -c 'trap "" XFSZ; ulimit -S -f 2500; pushkit package p --format cms -o out'
    contains "$output" "File too large"
    [[ $(<out/boxes.zip) == older && $(ls -A out) == boxes.zip ]]
}

@test "bad usage names the cause" {
    run -2 pushkit package p
    contains "$output" "--format is needed"
    run -2 pushkit package p --format domjuge
    contains "$output" "did you mean 'domjudge'"
    cp "$ALL/plain/boxes.zip" older.zip
    run -2 pushkit package p --format all -o older.zip
    contains "$output" "-o takes a folder"
    run -2 pushkit package p --format plain --language fr
    contains "$output" "no statement in the language 'fr'"
    sed -i '/points/d' p/problem.yaml
    run -2 pushkit package p --format plain
    contains "$output" "a package needs a secret test"
}

@test "--max-tests ships the samples, each group, and the tests that catch something" {
    echo '- {name: c, points: 1, tests: [{name: x, grid: SBT}, {name: y, grid: SB...T}, {name: z, grid: SB.T}]}' \
        >>p/problem.yaml
    mkdir -p p/submissions/wrong_answer
    sed 's/search());/width == 6 \&\& height == 1 ? 0 : search());/' \
        "$ROOT/problems/push/submissions/accepted/sides.c" >p/submissions/wrong_answer/six.c
    run -0 pushkit package p --format icpc --max-tests 4 -o few.zip
    contains "$output" '(4 tests)'
    contains "$output" 'leaves out 2 of 6 tests'
    unzip -p few.zip '*.in' | grep -x '4 2 0 0 0 3'
    run -1 pushkit package p --format icpc --max-tests 3 -o fewer.zip
    contains "$output" 'it takes 4 tests'
    [ ! -e fewer.zip ]
}
