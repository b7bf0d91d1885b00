#!/usr/bin/env bats
# What holds for a problem in any format: telling which it is, and the user's flags.
# shellcheck disable=SC2016
load ../../support/packages

@test "the flags choose a checker or a tolerance" {
    pair p/1.{in,ans} 1
    put plus.sh 'echo +$(cat)'
    put near.sh 'echo 1.001'
    testlib_checker check.sh
    put icpc.sh '[ "$(cat)" = 1.001 ] && exit 42; exit 43'
    verdicts() { judge p plus.sh near.sh "$@" >/dev/null && jq -r '[.submissions[].verdict] | join(" ")' results.json; }
    [ "$(verdicts)" = 'WA WA' ]
    [ "$(verdicts --checker check.sh)" = 'AC WA' ]
    [ "$(verdicts --checker icpc.sh --checker-style icpc)" = 'WA AC' ]
    [ "$(verdicts --float-tolerance 1e-2)" = 'AC AC' ]
    rm p/1.ans
    [ "$(verdicts --checker icpc.sh --checker-style icpc)" = 'WA AC' ]
    run -2 judge p plus.sh --checker check.sh --checker-style spj
    run -2 judge p plus.sh --time-limit 2
    contains "$output" 'a time with its unit'
}

@test "a Pascal checker that cannot open a file is at fault, though its exit code is a rejection's" {
    pair p/1.{in,out} 1
    put check.pas "var f: text; begin assign(f, 'missing'); reset(f) end."
    run -3 judge p right.sh --checker check.pas
    contains "$(result_of right.sh '.verdict + .message')" 'JEthe checker failed: exit code 2'
}

@test "a folder of mixed problems gives one report, and misses no archive" {
    problem set/maze
    icpc_tests set/icpc/data/secret 1
    pair set/plain/tests/1.{in,out} 1
    pair set/stray.{in,out} 1
    (cd set/icpc && zip -qr ../UP.ZIP .)
    run -0 verify set --junit checks.xml
    [ "$(jq -c '[.subjects[] | .path, .kind]' checks.json)" = \
        '["set/UP.ZIP","icpc","set/icpc","icpc","set/maze","problem","set/plain","plain"]' ]
    [ "$(xmllint --xpath 'count(//testsuite)' checks.xml)" = 4 ]
    run -2 judge set right.sh
    contains "$output" 'name one problem'
}

@test "backslashes in a zip's names are read as folders, with a warning" {
    python3 -c 'import zipfile
with zipfile.ZipFile("p.zip", "w") as package:
    for name in ("in", "ans"): package.writestr("data\\secret\\1." + name, "1\n")'
    run -0 verify p.zip
    said archive 'warned: its names have backslashes'
    said layout 'passed: p: 1 test'
}

@test "--tests follows a linked folder, and names a test that an editor changed" {
    problem p
    put one.sh 'echo 1'
    mkdir tests store && ln -s ../store tests/hard && ln -s . tests/loop
    corridor 1 | sed 's/$/\r/' >tests/saved.in
    corridor 2 >store/b.in
    run -0 judge p one.sh --tests tests
    contains "$output" 'warning: tests/saved.in:1:'
    [ "$(test_names)" = 'saved hard/b' ]
    scores one.sh 'WA 0'
}

@test "a group without tests leaves the other groups their points" {
    put p/problem.yaml 'format: 1' 'variant: push' 'groups:' \
        '- {name: easy, points: 40, tests: [{name: a, grid: SBT}]}' \
        '- {name: hard, points: 60, tests: [{name: b, glob: none/*.in}]}'
    put one.sh 'echo 1'
    run -0 judge p one.sh
    contains "$output" "the group 'hard' has no tests"
    [ "$(result_of one.sh .score)" = 40 ]
}

@test "a link is followed within the folder that was named, or within --root" {
    put set/p/problem.yaml 'validation: custom' 'limits: {time_limit: 5}'
    icpc_tests set/p/data/secret 1
    put set/p/submissions/accepted/right.sh cat
    put set/same.sh 'cmp -s - $2 && exit 42; exit 43'
    mkdir set/p/output_validators && ln -s ../../same.sh set/p/output_validators
    run -2 judge set/p right.sh
    contains "$output" 'leads out of the package, so it is refused; --root DIR'
    judge set/p right.sh --root set
    scores right.sh 'AC 100'
    run -2 judge set/p right.sh --root set/p/data
    run -2 judge set/p right.sh --root none
    contains "$output" '--root takes a folder'
}

@test "testlib.h comes from --testlib or the configuration, and without it the refusal says where" {
    pair p/1.{in,out} 1
    put p/checker.c '#include <testlib.h>' 'int main(int n, char **v) { return DIFFERS(v[2], v[3]); }'
    put lib/testlib.h '#include <stdio.h>' '#define DIFFERS(a, b) (getc(fopen(a, "r")) != getc(fopen(b, "r")))'
    if [[ ! -e /usr/include/testlib.h && ! -e /usr/local/include/testlib.h ]]; then
        run -2 judge p right.sh
        contains "$output" "to $XDG_CONFIG_HOME/pushkit/testlib.h, or name it with --testlib"
    fi
    judge p right.sh --testlib lib/testlib.h
    scores right.sh 'AC 100'
    echo "languages: {cpp: {compile: 'g++ -I$PWD/lib {source}'}, sh: {extensions: .sh,
        run: 'sh {program}/{source}', may_fork: true}}" >table.yaml
    judge p right.sh --languages table.yaml
    scores right.sh 'AC 100'
    mv lib/testlib.h "$XDG_CONFIG_HOME/pushkit"
    judge p right.sh
    scores right.sh 'AC 100'
}
