#!/usr/bin/env bats
# Polygon's packages.
# shellcheck disable=SC2016
load ../../../support/packages

@test "a Polygon package: groups, dependencies, tags and testlib's conventions" {
    put p/problem.xml '<problem short-name="echo"><judging input-file="" output-file=""><testset name="tests">
<time-limit>3000</time-limit><memory-limit>268435456</memory-limit>
<input-path-pattern>tests/%02d</input-path-pattern><answer-path-pattern>tests/%02d.a</answer-path-pattern>
<tests><test group="late" points="50"/><test group="each" points="10" sample="true"/><test group="each" points="40"/></tests>
<groups><group name="each" points-policy="each-test"/><group name="late" points-policy="complete-group">
<dependencies><dependency group="each"/></dependencies></group></groups></testset></judging>
<assets><checker><source path="files/check.sh"/></checker>
<validators><validator><source path="files/valid.sh"/></validator></validators>
<solutions><solution tag="main"><source path="solutions/right.sh"/></solution>
<solution tag="memory-limit-exceeded"><source path="solutions/not2.sh"/></solution></solutions></assets></problem>'
    for n in 1 2 3; do pair p/tests/0$n{,.a} $n; done
    testlib_checker p/files/check.sh
    put p/files/valid.sh '[ "$3" = --group ] && grep -qx "[123]"'
    mkdir p/solutions && cp right.sh not2.sh p/solutions
    (cd p && zip -qr '../echo-1$linux.zip' .)
    judge 'echo-1$linux.zip' right.sh not2.sh
    scores right.sh 'AC 100'
    scores not2.sh 'WA 40'
    run -1 verify p
    said inputs passed
    said solutions/right.sh passed
    said solutions/not2.sh 'failed: expected MLE, but got WA'
    sed -i 's/<judging/& treat-points-from-checker-as-percent="true"/' p/problem.xml
    put p/files/check.sh 'echo points 20 >&2; exit 7'
    judge p right.sh
    scores right.sh 'AC 20'
    put p/solutions/new.cpp 'static_assert(sizeof 1uz > 0 && __cplusplus > 202002L);' \
        'extern "C" int getchar(), putchar(int);' 'int main() { putchar(getchar()); }'
    sed -i 's|solutions/right.sh"|solutions/new.cpp" type="cpp.gcc14-64-msys2-g++23"|' p/problem.xml
    run -1 verify p
    said solutions/new.cpp 'warned: AC'
    rm p/tests/03 && touch p/doall.sh
    run -2 judge p right.sh
    contains "$output" 'run its doall.sh'
}
