#!/usr/bin/env bats
# shellcheck disable=SC2016 # the quoted text is a program, in shell
# A fault of the jury's programs, or of what is kept of them, is never the contestant's.
load ../../support/common
load ../../support/judging

setup() {
    enter_test_folder
    allow_shell
    mkdir t
    echo 1 | tee t/1.in >t/1.ans
    echo 'echo 1' >right.sh
    echo 'echo 2' >wrong.sh
}

@test "a checker whose convention was guessed is refused if it accepts junk" {
    echo 'cmp -s "$2" "$3" && echo 1 || echo 0' >check.sh
    judge t right.sh wrong.sh --checker check.sh --checker-style cms
    gets right.sh AC
    gets wrong.sh WA
    run -0 judge t wrong.sh --checker check.sh --checker-style testlib
    contains "$output" 'the checker accepts junk for 1'
    run -2 judge t wrong.sh --checker check.sh
    contains "$output" --checker-style
}

@test "a checker's crash is JE, in any thread and wherever it is printed" {
    echo 'import sys; print("checking...", end="", file=sys.stderr); 1 / 0' >mid-line.py
    echo 'import threading; threading.Thread(target=lambda: 1 / 0).start()' >thread.py
    echo 'import sys; sys.tracebacklimit = 0; [][0]' >short.py
    echo 'import sys; sys.stderr = sys.stdout; open("missing")' >elsewhere.py
    echo 'import sys; sys.excepthook = lambda *_: None; 1 / 0' >silent.py
    for checker in *.py; do
        run -3 judge t right.sh --checker "$checker"
        gets right.sh JE 'the checker failed'
    done
}

@test "a checker that breaks on junk is still found out" {
    echo '[ "$(wc -w <"$2")" = 1 ] || exit 9; cmp -s "$2" "$3" && echo right || echo wrong' >words.sh
    run -2 judge t wrong.sh --checker words.sh
    contains "$output" --checker-style
    echo 'grep -qx "[12]" "$2" || exit 1; cmp -s "$2" "$3" && echo 1 || echo 0.0' >score.sh
    run -3 judge t right.sh wrong.sh --checker score.sh
    gets right.sh AC
    gets wrong.sh JE 'see --checker-style'
}

@test "a Python checker that catches an error may name it, on its first run and on later ones" {
    for n in 2 3 4 5 6; do echo $n | tee t/$n.in >t/$n.ans; done
    printf '%s\n' 'import sys' 'n = int(open(sys.argv[1]).read())' 'assert __name__ == "__main__"' \
        'if n > 1: sys.exit(repr(ValueError(1 // (6 - n))))' >check.py
    run -3 judge t right.sh --checker check.py --checker-style testlib --all -j1
    [ "$(result_of right.sh '[.tests[].verdict] | join(" ")')" = 'AC WA WA WA WA JE' ]
    gets right.sh JE 'ZeroDivisionError at line 4'
}

@test "what a checker quotes from the output decides nothing" {
    echo 'cmp -s "$2" "$3" || { cat "$2" >&2; exit 1; }' >quotes.sh
    echo 'echo "Traceback (most recent call last):"' >trace.sh
    echo 'echo "partially correct (100)"' >phrase.sh
    judge t trace.sh phrase.sh --checker quotes.sh
    gets trace.sh WA
    gets phrase.sh WA
    echo '1 / 0' >crashes.py
    run -3 judge t trace.sh --checker crashes.py
}

@test "what an interactor quotes from the program decides nothing" {
    echo '<problem><judging><testset name="tests"><test-count>1</test-count>
        <input-path-pattern>%d.in</input-path-pattern><tests><test points="100"/></tests></testset></judging>
        <assets><interactor><source path="quotes.py"/></interactor></assets></problem>' >t/problem.xml
    echo 'exit(input())' >t/quotes.py
    echo 'echo "Traceback (most recent call last):"' >trace.sh
    echo 'echo "partially correct (100)"' >phrase.sh
    judge t trace.sh phrase.sh
    gets trace.sh WA
    gets phrase.sh WA
}

@test "a part of the points is WA where there are none, and too many are JE" {
    echo 'echo "points $(head -c 3 "$2")" >&2; exit 7' >points.sh
    echo 'echo 250' >greedy.sh
    judge t right.sh --checker points.sh --checker-style testlib
    gets right.sh WA 'only partly right (1 points)'
    run -3 judge t right.sh greedy.sh --checker points.sh --checker-style testlib --scoring tests
    [ "$(result_of right.sh .score)" = 1 ]
    gets greedy.sh JE 'the test is worth from 0 to 100'
}

@test "another toolchain for the checker is noticed, and its compile error is not kept" {
    echo 'exit $STATUS' >check.x
    table() {
        echo "languages: {x: {extensions: .x, compile: 'test -e $PWD/installed', may_fork: true,
            run: 'env STATUS=$1 sh {program}/{source}'}}" >>table.yaml
        sed -i "s,{x: ,{sh: {extensions: .sh\, run: 'sh {program}/{source}'}\, x: ," table.yaml
        run pushkit judge t right.sh --checker check.x --checker-style testlib --no-sandbox \
            --languages table.yaml --json results.json
        rm table.yaml
    }
    table 0
    gets right.sh JE 'the checker does not compile'
    touch installed
    table 0
    gets right.sh AC
    table 1
    gets right.sh WA
}

@test "a checker may touch and lock its own files, and its message keeps its letters" {
    echo 'set -e; touch "$3/a"; flock "$3/a" true; echo "错 é" >"$3/judgemessage.txt"; exit 43' >check.sh
    judge t right.sh --checker check.sh --checker-style icpc
    gets right.sh WA '错 é'
}

@test "what a killed run left in the temporary folder is cleared away, and nothing else" {
    mkdir -p tmp/pushkit-{abcdef.scratch/in,living.scratch,master}
    TMPDIR=$PWD/tmp flock tmp/pushkit-living.scratch pushkit judge t right.sh --no-sandbox
    [ "$(echo tmp/*)" = 'tmp/pushkit-living.scratch tmp/pushkit-master' ]
}
