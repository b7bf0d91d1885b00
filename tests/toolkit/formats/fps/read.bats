#!/usr/bin/env bats
# FPS files, as HUSTOJ judges them.
# shellcheck disable=SC2016
load ../../../support/packages

# fps ELEMENT...
fps() {
    put p.xml '<fps version="1.5"><item><title>Echo</title><description>Copy it.</description>' \
        '<time_limit unit="s">1.500</time_limit><memory_limit unit="kb">65536</memory_limit>' "$@" '</item></fps>'
}

# named NAME NUMBER
named() { echo "<test_input name='$1'>$2</test_input><test_output name='$1'>$2</test_output>"; }

@test "an FPS file's tests share 100, unless their names give points and subtasks" {
    fps '<sample_input>1</sample_input><sample_output>1</sample_output>' \
        '<test_input>2</test_input><test_input>3</test_input><test_output>2</test_output><test_output>3</test_output>' \
        "$(named x 4)"
    earns p.xml not2.sh 'WA 75'
    [ "$(test_names)" = 'sample test0 test1 x' ]
    [ "$(jq -c '[.limits.time_ms, .limits.memory_bytes]' results.json)" = '[1500,67108864]' ]
    fps '<sample_input/><sample_output/>' "$(named 'a.1[30]' 1; named 'a.2[30]' 2; named 'b[130]' 3; named c 4)"
    earns p.xml not2.sh 'WA 70'
    fps "$(named a 1)" '<test_output name="b">2</test_output>'
    refuses p.xml 'b.in is missing'
    fps '<sample_input>1</sample_input><sample_output>1</sample_output>'
    refuses p.xml 'no secret test, only samples'
    run -1 verify p.xml
}

@test "HUSTOJ's first TLE ends the judging, and Python gets two seconds more" {
    fps "$(named 'a[40]' 1; named 'b[20]' 2; named 'c[140]' 3)"
    fails_on 2 slow.sh 'while :; do :; done'
    put echo.py 'print(input())'
    judge p.xml slow.sh echo.py --time-limit 300ms
    scores slow.sh 'TLE 40'
    [ "$(result_of echo.py .time_limit_ms)" = 2300 ]
    earns p.xml slow.sh 'TLE 40' --time-limit 300ms --all
}

@test "each problem of an FPS file has its number, and verify takes them all" {
    fps "$(named a 1)" '</item><item><title>Two</title><time_limit>1</time_limit>' \
        "<memory_limit>64</memory_limit>$(named a 2)"
    refuses p.xml 'choose one by adding #1 to #2'
    earns 'p.xml#1' not2.sh 'AC 100'
    earns 'p.xml#2' not2.sh 'WA 0'
    refuses 'p.xml#3' 'its last problem is #2'
    run verify p.xml
    [ "$(jq '.subjects | length' checks.json)" = 2 ]
}

@test "an FPS file's tpj comes before its spj, and gets the answer before the output" {
    fps "$(named a 1)" '<spj language="C">int main(void) { return 1; }</spj>' \
        '<tpj language="C++"><![CDATA[#include <stdio.h>
int main(int, char **word) { return fgetc(fopen(word[3], "r")) == 55 ? 0 : -1; }]]></tpj>'
    put seven.sh 'echo 7'
    judge p.xml seven.sh right.sh
    scores seven.sh 'AC 100'
    scores right.sh 'WA 0'
}

@test "HUSTOJ's prepended and appended code goes around a submission, and only once around its own" {
    fps "$(named a 1)" '<prepend language="Python">n = input()</prepend><append language="py">print(m)</append>' \
        '<solution language="Python">n = input()' 'm = n' 'print(m)</solution>'
    put f.py 'm = n'
    judge p.xml f.py right.sh
    scores f.py 'AC 100'
    scores right.sh 'AC 100'
    run -0 verify p.xml
    said solution.py 'passed: AC'
}

@test "what pushkit cannot do as HUSTOJ does is refused by name" {
    fps "$(named a 1)" '<spj language="Text">x</spj>' && refuses p.xml "HUSTOJ's quizzes"
    fps "$(named a 1)" '<remote_oj>hdu</remote_oj>' && refuses p.xml 'sends to another judge'
}
