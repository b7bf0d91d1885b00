#!/usr/bin/env bats
# shellcheck disable=SC2016 # the quoted text is a submission, in shell
# The programs here run without the sandbox, so that they can write down each run in a log.
load ../../support/common
load ../../support/judging

setup() {
    enter_test_folder
    problem p
    mkdir t
    for i in 1 2 3 4; do corridor $i >t/$i.in; done
    printf '#!/bin/sh\necho compiled >>%s/log\nsh -n "$@"\n' "$PWD" >compiler
    chmod +x compiler
    table '{source}'
    solver ''
}

table() {
    echo "languages: {shell: {extensions: .sh, compile: '$PWD/compiler $1',
        run: 'sh {program}/{source}', may_fork: true}}" >table.yaml
}

# solver LINE: a.sh answers a corridor, after LINE, in which $n is the answer.
solver() {
    # shellcheck disable=SC2016
    printf 'read w h; n=$((w - 2)); echo $n >>%s/log\n%s\necho $n\n' "$PWD" "$1" >a.sh
}

JUDGE=(pushkit judge p a.sh --tests t --languages table.yaml --no-sandbox -j1)

# runs EXPECTED_LOG [OPTION...]
runs() {
    : >log
    "${JUDGE[@]}" --json results.json "${@:2}" || (($? == 3))
    diff <(xargs <log) - <<<"$1"
}

# rewrite FILE SED_SCRIPT: keeps the file's time.
rewrite() {
    cp -p "$1" before
    sed -i "$2" "$1"
    touch -r before "$1"
}

@test "an unchanged rerun runs nothing, and gives the same results" {
    solver '[ $n != 4 ] || n=5'
    runs 'compiled 1 2 3 4'
    mv results.json first.json
    touch a.sh t/* compiler
    runs ''
    cmp first.json results.json
    gets a.sh WA
}

@test "a change of source, compiler, flags, limits or checker is noticed" {
    solver ': a'
    runs 'compiled 1 2 3 4'
    rewrite a.sh 's/: a/: b/'
    runs 'compiled 1 2 3 4'
    rewrite compiler 's/sh -n/sh -v -n/'
    runs 'compiled 1 2 3 4'
    table '-e {source}'
    runs 'compiled 1 2 3 4'
    for limits in 'time: 6s' 'time: 5s, memory: 99MiB' 'time: 5s, output: 1MiB'; do
        problem p "$limits"
        runs '1 2 3 4'
    done
    rewrite p/problem.yaml 's/variant: push/variant: pushing-boxes/'
    runs '1'
}

@test "only a test that changed is run again, though its size and time are the same" {
    runs 'compiled 1 2 3 4'
    rewrite t/3.in 's/4 2 0/0 4 2/'
    runs '3'
    gets a.sh WA
}

@test "--all runs only what was skipped, and skipping does not depend on the cache" {
    solver '[ $n != 2 ] || exit 1'
    runs 'compiled 1 2'
    mv results.json first.json
    runs '3 4' --all
    runs ''
    cmp first.json results.json
}

@test "--no-cache neither reads nor writes it" {
    runs 'compiled 1 2 3 4' --no-cache
    runs 'compiled 1 2 3 4'
    runs 'compiled 1 2 3 4' --no-cache
}

@test "CE is cached, and JE never is" {
    echo 9 >t/2.ans
    runs 'compiled 1 2'
    runs '2'
    gets a.sh JE "the jury's answer is wrong"
    echo 'if' >a.sh
    runs 'compiled'
    runs ''
    gets a.sh CE
}

@test "a test that changes during the run is JE, and poisons nothing" {
    solver "[ \$n != 1 ] || cp $PWD/t/3.in $PWD/t/2.in"
    runs 'compiled 1'
    gets a.sh JE 'changed while the batch ran'
    corridor 2 >t/2.in
    runs '2 3 4'
}

@test "a run that is killed half way resumes" {
    solver "[ \$n != 3 ] || [ -e $PWD/go ] || sleep 60"
    TMPDIR=$PWD "${JUDGE[@]}" 3>&- &
    eventually grep -qs 3 log
    kill -KILL $!
    wait $! || true
    touch go
    runs '3 4'
    gets a.sh AC
}

@test "two runs at once leave a whole cache" {
    for i in {5..40}; do { corridor 1; printf "%${i}s"; } >"t/$i.in"; done
    "${JUDGE[@]}" 3>&- &
    "${JUDGE[@]}"
    wait $!
    runs ''
    gets a.sh AC
}

@test "a damaged cache costs only what is damaged" {
    runs 'compiled 1 2 3 4'
    verdicts=$(grep -l '"AC"' .cache/pushkit/records/*)
    truncate -s -9 "$verdicts"
    sed -i '2s/"AC"/"WA"/' "$verdicts"
    runs '1 4'
    runs ''
    rm "$verdicts"
    sed -i 's/"code":0/"code":1/' .cache/pushkit/records/*
    runs 'compiled 1 2 3 4'
    gets a.sh AC
}

@test "a cache that cannot be written is one warning" {
    touch .cache
    run -0 "${JUDGE[@]}"
    [ "$(grep -c 'cannot write the cache' <<<"$output")" = 1 ]
}

@test "identical tests are run once, and all get the result" {
    cp t/2.in t/5.in
    runs 'compiled 1 2 3 4'
    [ "$(result_of a.sh '[.tests[].verdict] | join(" ")')" = 'AC AC AC AC AC' ]
}

# A sleep of any length is a TLE that used little CPU time, as a program on a busy machine may get.
@test "a TLE that the machine may have caused is run again, and a clear one is not" {
    problem p 'time: 50ms'
    rm t/[234].in
    solver "[ -e $PWD/slept ] || { touch $PWD/slept; sleep 600; }"
    runs 'compiled 1 1'
    gets a.sh AC
    solver 'while :; do :; done'
    runs 'compiled 1'
    gets a.sh TLE
}

@test "newer programs do not push verdicts out of a full cache" {
    runs 'compiled 1 2 3 4'
    touch -d yesterday .cache/pushkit/records/*
    mkdir -p .cache/pushkit/outputs
    for i in {1..300}; do head -c 4096 /dev/zero >"$(printf '.cache/pushkit/outputs/%064d' "$i")"; done
    corridor 5 >t/5.in
    mv a.sh first.sh
    solver ': another'
    PUSHKIT_CACHE_MIB=1 runs 'compiled 1 2 3 4 5'
    (($(find .cache/pushkit/outputs -type f | wc -l) < 256))
    mv first.sh a.sh
    runs '5'
}
