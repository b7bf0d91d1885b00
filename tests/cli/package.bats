#!/usr/bin/env bats
# shellcheck disable=SC2016 # the backquotes are Markdown
# pushkit package, end to end. What each format holds is tested in tests/toolkit/formats/.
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
    for format in icpc icpc-2025 domjudge dmoj hydro cms polygon luogu plain; do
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
    for format in cms fps polygon luogu; do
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
    contains "${stderr?}" "p/build/packages/domjudge/boxes.zip is left from an earlier run"
    [[ $(grep -c 'wrote and verified p/build/packages/' <<<"$output") == 9 ]]
    [[ $output != *"scores differ"* ]]
}

@test "a judge without needs scores the same, since groups repeat the tests that they need" {
    sed -i 's/points: 40,/& needs: [sample],/' p/problem.yaml
    sed -i 's/ needs: \[a\],//' p/problem.yaml
    run -0 pushkit package p --format icpc -o out.zip
    run -0 pushkit verify out.zip --json -
    contains "$output" "problemtools gives the same score as pushkit"
    run -0 pushkit package p --format domjudge --domjudge-scoring -o out.zip
    [[ $output != *"scores differ"* ]]
    run -0 pushkit verify out.zip --json -
    contains "$output" "DOMjudge gives the same score as pushkit"
}

@test "the Polygon checker reads and speaks through the testlib.h that it is given" {
    unzip -q "$ALL/polygon/boxes.zip"
    # A stand-in with another protocol, as converters have: the output comes on standard input.
    cat >files/testlib.h <<'END'
#include <cstdlib>
#include <string>
struct InStream {
    FILE *file;
    bool stdfile;
    bool eof() { return ungetc(getc(file), file) == EOF; }
    char readChar() { return getc(file); }
} inf, ouf, ans;
enum TResult { _ok = 42, _wa = 43, _fail = 3 };
void registerTestlibCmd(int, char **argv) {
    inf = {fopen(argv[1], "r"), false}, ans = {fopen(argv[2], "r"), false}, ouf = {stdin, true};
}
void quitf(TResult result, const char *, const char *message) { puts(message), exit(result); }
END
    g++ -o check files/check.cpp
    run -42 ./check tests/01 tests/01.a <<<'Maze #1 sEneS'
    run -43 ./check tests/01 tests/01.a <<<'Maze #1 eweSwsE'
    contains "$output" 'need only 3 walks'
    run -3 ./check tests/01 tests/02.a <tests/01.a
}

@test "Luogu's zip has nothing but its data, and still verifies and judges" {
    run -0 zipinfo -1 "$ALL/luogu/boxes.zip"
    [[ $(xargs <<<"$output") == "$(echo test0{1,2,3}.{in,out}) config.yml checker.cpp" ]]
    unzip -q "$ALL/luogu/boxes.zip" -d luogu
    run -0 pushkit judge luogu "$ROOT/problems/pushing-boxes/submissions/accepted/sides.c"
    sed -i 's/timeLimit: 2000/timeLimit: 200/' luogu/config.yml
    run -1 pushkit verify luogu
    contains "$output" 'config.yml differs from its SHA-256 sum'
    touch luogu/t1-2.in
    run -1 pushkit verify luogu
    contains "$output" 't1-2.in: Luogu takes no folder'
    printf 'test01.in:\n\tscore: 5\n' >luogu/config.yml
    run -2 pushkit verify luogu
    contains "$output" 'config.yml:2:1: not valid YAML'
}

@test "a Polygon package that an importer would get wrong fails" {
    unzip -q "$ALL/polygon/boxes.zip" -d polygon
    cp polygon/tests/0{1,4}
    run -1 pushkit verify polygon
    contains "$output" 'tests/04 is not listed in problem.xml'
    rm polygon/statements/english/problem-properties.json
    run -1 pushkit verify polygon
    contains "$output" 'problem-properties.json is missing'
    echo 'int main() {}' >polygon/files/check.cpp
    run -1 pushkit verify polygon
    contains "$output" 'does not use testlib'
}

@test "the packaged solution is tried on the files that the problem names" {
    problem files push 'io: {input: box.in, output: box.out}'
    run -0 pushkit package files --format fps -o out.xml
    contains "$output" 'echo box.out >output.name'
    run -0 pushkit verify out.xml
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
    pushkit package p --format plain -o out.zip
    cp out.zip older.zip
    PATH=$PWD/bin:$PATH run -1 pushkit package p --format domjudge --pass-fail -o out.zip
    contains "$output" "domjudge: not written: the package failed its check 'validator compiles'"
    contains "$output" "cat: invalid option"
    cmp out.zip older.zip
}

@test "a package is not replaced by its own conversion" {
    pushkit package p --format plain -o boxes.zip
    cp boxes.zip older.zip
    # shellcheck disable=SC2046
    run -2 pushkit package $(sandbox_flag) boxes.zip --format hydro -o .
    contains "$output" 'which this command reads'
    cmp boxes.zip older.zip
}

@test "a write that fails leaves the older package whole" {
    # The limit on a file's size lets the compiler through, and each statement, but not both.
    for name in statement statement.zh; do
        { echo '%PDF-1.4' && head -c 1500000 /dev/urandom; } >p/$name.pdf
    done
    mkdir out
    printf 'PK\3\4older' >out/boxes.zip
    run -2 bash -c 'trap "" XFSZ; ulimit -S -f 2500; pushkit package p --format cms -o out'
    contains "$output" "File too large"
    [[ $(<out/boxes.zip) == PK??older && $(ls -A out) == boxes.zip ]]
}

@test "bad usage names the cause" {
    run -2 pushkit package p
    contains "$output" "--format is needed"
    run -2 pushkit package p --format domjuge
    contains "$output" "did you mean 'domjudge'"
    cp "$ALL/plain/boxes.zip" older.zip
    run -2 pushkit package p --format all -o older.zip
    contains "$output" "-o takes a folder"
    run -2 pushkit package p --format cms --domjudge-scoring
    contains "$output" "is for the format domjudge"
    run -2 pushkit package p --format all --domjudge-scoring --pass-fail
    contains "$output" "give only one"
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

@test "--max-tests counts the tests that a judge without 'needs' repeats" {
    sed -i 's/shape: empty,/& files: 3,/' p/problem.yaml
    for most in 5 6; do
        pushkit package p --format cms --max-tests $most -o few.zip
        count=$(unzip -l few.zip | grep -c '/input/input')
        ((count <= most && count >= most - 1))
    done
    run -2 pushkit package p --format cms --max-tests 3 -o fewer.zip
    contains "$output" 'so it takes 4'
    [ ! -e fewer.zip ]
}
