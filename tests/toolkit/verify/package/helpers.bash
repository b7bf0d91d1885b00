# Small packages of each format, made without pushkit's writers. Their one maze has two optimal
# routes, so their programs are a few lines long and compile at once.
# shellcheck shell=bash
load ../../../support/common
load ../../../support/judging

MAZE=$'3 3\nS..\n.B.\n..T\n0 0\n'
ANSWER=$'Maze #1\neSwsE\n\n'

# put FILE TEXT
put() { mkdir -p "$(dirname "$1")" && printf '%s' "$2" >"$1"; }

# put_test INPUT ANSWER
put_test() { put "$1" "$MAZE" && put "$2" "$ANSWER"; }

# put_checker FILE CONVENTION [RULE]: RULE is a C expression that says whether `route` is right. It
# gives no verdict unless it is called as CONVENTION says.
put_checker() {
    local output=3 answer=2 accept='return 0' reject='return 1'
    local rule=${3:-'!strcmp(route, "eSwsE") || !strcmp(route, "sEneS")'}
    case $2 in
    icpc) output=0 accept='return 42' reject='return 43' ;;
    testlib) output=2 answer=3 accept='return fputs("ok fine\n", stderr) < 0' \
        reject='return fputs("wrong answer route\n", stderr) >= 0' ;;
    cms) accept='return puts("1.0") < 0' reject='return puts("0.0") < 0' ;;
    esac
    put "$1" "#include <stdio.h>
#include <string.h>
int main(int argc, char **argv) {
    char route[16], more;
    if (argc < 4 || fgetc(fopen(argv[1], \"r\")) != '3') return 9;
    if (fscanf(fopen(argv[$answer], \"r\"), \"Maze #1 %15s\", route) != 1) return 9;
    FILE *output = $output ? fopen(argv[$output], \"r\") : stdin;
    if (fscanf(output, \"Maze #1 %15s %c\", route, &more) == 1 && ($rule)) $accept;
    $reject;
}
"
}

# put_validator FILE VALID_STATUS
put_validator() {
    put "$1" "#include <stdio.h>
int main(void) { char text[64]; return fread(text, 1, 64, stdin) == ${#MAZE} ? $2 : 3; }
"
}

# put_solution FILE [ROUTE]
put_solution() {
    put "$1" "#include <stdio.h>
int main(void) { return puts(\"Maze #1\\n${2:-sEneS}\") < 0; }
"
}

# Each of these fills the folder `box`.

make_icpc() {
    put box/problem.yaml $'name: Box\nvalidation: custom\n'
    put box/problem_statement/problem.en.tex '\problemname{Box}'
    put_test box/data/secret/1.{in,ans}
    put_checker box/output_validators/checker/checker.c icpc
    put_validator box/input_validators/validator.c 42
    put_solution box/submissions/accepted/solution.c
}

make_icpc-2025() {
    make_icpc
    put box/problem.yaml $'problem_format_version: 2025-09\nname: Box\nuuid: 1\n'
    mv box/problem_statement box/statement
    mv box/output_validators/checker box/output_validator
}

make_domjudge() {
    make_icpc
    rm -r box/input_validators box/submissions box/problem_statement
    put box/domjudge-problem.ini $'timelimit = 2\n'
    put box/problem.txt Box
}

make_dmoj() {
    put box/init.yml 'checker: {name: bridged, args: {files: checker.c, lang: C11, type: testlib}}
test_cases:
- {points: 100, batched: [{in: 1.in, out: 1.out}]}
'
    put_test box/1.{in,out}
    put_checker box/checker.c testlib
}

make_hydro() {
    put box/problem.yaml $'title: Box\n'
    put box/problem.md Box
    put box/testdata/config.yaml 'time: 2s
memory: 256m
checker_type: testlib
checker: checker.c
subtasks:
- {id: 1, score: 100, cases: [{input: 1.in, output: 1.out}]}
'
    put_test box/testdata/1.{in,out}
    put_checker box/testdata/checker.c testlib
}

make_cms() {
    put box/task.yaml 'name: box
title: Box
time_limit: 2
memory_limit: 256
n_input: 1
infile: ""
outfile: ""
'
    put box/gen/GEN $'#ST: 100\n#COPY: 1\n'
    put box/statement/statement.pdf %PDF-
    put_test box/input/input0.txt box/output/output0.txt
    put_checker box/check/checker.c cms
    gcc -static -o box/check/checker box/check/checker.c
}

make_plain() {
    put_test box/1.{in,out}
    put_checker box/checker.c testlib
}

make_fps() {
    put_test box/1.{in,out}
    put_checker box/spj.c hustoj
}

# element TAG ATTRIBUTES FILE: nothing if there is no such file.
element() { [[ ! -e $3 ]] || { printf '<%s %s><![CDATA[' "$1" "$2" && cat "$3" && echo "]]></$1>"; }; }

pack_fps() {
    [[ ! -e box/pushkit.json ]] || echo "<?pushkit $(cat box/pushkit.json)?>"
    echo '<fps version="1.2"><item><title>Box</title><description/>'
    echo '<time_limit unit="s">2</time_limit><memory_limit unit="mb">256</memory_limit>'
    element test_input 'name="1"' box/1.in
    element test_output 'name="1"' box/1.out
    element spj 'language="C"' box/spj.c
    echo '</item></fps>'
}

FORMATS=(icpc icpc-2025 domjudge dmoj hydro cms fps plain)
export FORMATS

# fresh FORMAT
fresh() {
    FORMAT=$1
    rm -rf box
    "make_$1"
}

# Makes the file `package` of the folder, as FORMAT wants it. Only a package with a manifest is
# held to its judge's rules, so a folder that has none gets one for the time being.
pack() {
    local is_signed=
    [[ ! -e box/pushkit.json ]] || is_signed=yes
    [[ $is_signed ]] || sign any
    rm -f package
    case $FORMAT in
    fps) pack_fps >package ;;
    domjudge | plain) (cd box && zip -qr ../package.zip .) && mv package.zip package ;;
    *) zip -qr package.zip box && mv package.zip package ;;
    esac
    [[ $is_signed ]] || rm box/pushkit.json
}

# sign [TIES]: adds a manifest of format 1, which every later version must read.
sign() {
    local sums
    sums=$(cd box && find . -type f ! -name pushkit.json -printf '%P\0' | xargs -0 sha256sum)
    jq -cRn --arg package "$FORMAT" --arg ties "${1:-any}" --arg variant "${VARIANT:-pushing-boxes}" '{
        format: 1, package: $package, id: "box", variant: $variant, ties: $ties,
        limits: {time_ms: 2000, memory_bytes: 268435456, output_bytes: 8388608,
                 rows: 3, columns: 4, mazes: 1},
        sha256: [inputs | {(.[66:]): .[:64]}] | add}' <<<"$sums" >box/pushkit.json
}

setup_file() {
    SANDBOX_FLAG=$(sandbox_flag)
    export SANDBOX_FLAG
}

verify() { pushkit verify ${SANDBOX_FLAG:+"$SANDBOX_FLAG"} "$@"; }

# refused PATH CHECK MESSAGE [STATUS]: that is the first check to fail.
refused() {
    local status=0
    verify "$1" --json checks.json >table.txt 2>&1 || status=$?
    contains "${FORMAT-} $status $(jq -r 'first(.subjects[0].checks[] | select(.state == "failed"))
        | "\(.name): \(.message)"' checks.json)" " ${4:-1} $2: " && contains "$(<table.txt)" "$3"
}

# fails CHECK MESSAGE [STATUS]: packs the folder first.
fails() { pack && refused package "$@"; }

passes() { pack && verify package --json checks.json; }

# said CHECK: its state and message, from the last run.
said() {
    jq -r --arg name "$1" \
        '.subjects[0].checks[] | select(.name == $name) | "\(.state): \(.message)"' checks.json
}
