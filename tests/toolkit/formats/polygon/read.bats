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
    rm p/tests/03
    run -2 judge p right.sh
    contains "$output" 'tests/03 is missing'
}

# testset NAME TESTS: its limits and patterns, around the elements of its tests.
testset() {
    echo "<testset name=\"$1\"><time-limit>3000</time-limit><memory-limit>268435456</memory-limit>
<input-path-pattern>$1/%02d</input-path-pattern><answer-path-pattern>$1/%02d.a</answer-path-pattern>$2</testset>"
}

# polygon [ASSETS [MORE [ATTRIBUTES [TESTSETS]]]]: one test, whose number is 1.
polygon() {
    pair p/tests/01{,.a} 1
    testlib_checker p/files/check.sh
    put p/problem.xml "<problem><judging ${3-}>$(testset tests '<test-count>1</test-count>')${4-}</judging>
<assets>${1:-<checker><source path=\"files/check.sh\"/></checker>}</assets>${2-}</problem>"
}

@test "a second testset is judged too, unless its limits differ" {
    polygon '' '' '' "$(testset hacks '<tests><test/></tests>')"
    pair p/hacks/01{,.a} 2
    judge p not2.sh
    [ "$(test_names)" = '01 hacks/01' ]
    scores not2.sh 'WA 0'
    sed -i '/name="hacks"/s/>3000</>1000</' p/problem.xml
    run -2 judge p right.sh
    contains "$output" "a second testset with other limits ('hacks')"
}

@test "what would change a result is refused by name, and a lost test is missed" {
    polygon '<scorer><source path="files/score.sh"/></scorer>'
    run -2 judge p right.sh
    contains "$output" "the element 'scorer' at problem.xml:3"
    polygon '' '' '' "$(testset more '<test-count>2</test-count><tests><test/></tests>')"
    run -2 judge p right.sh
    contains "$output" 'test-count is 2, but 1 tests are listed'
    polygon
    rm p/files/check.sh
    run -2 judge p right.sh
    contains "$output" 'files/check.sh is missing'
    judge p right.sh --float-tolerance 0
    scores right.sh 'AC 100'
}

@test "an export with CRLF gives the clean result" {
    polygon
    printf 'abc\r\n' >p/tests/01 && printf '4\r\n' >p/tests/01.a
    put count.sh 'wc -c'
    judge p count.sh
    scores count.sh 'AC 100'
}

@test "a grader is compiled with the submission, and a language without one is CE" {
    local marks='<stages><stage name="compile"/></stages><assets><asset name="solution"/></assets>'
    polygon '' "<files><resources><file for-types=\"c.*\" path=\"files/grader.c\">$marks</file>
<file for-types=\"python.*\" path=\"files/grader.py\">$marks</file></resources></files>"
    put p/files/grader.c 'int putchar(int), one(void); int main(void) { putchar(48 + one()); }'
    put p/files/grader.py 'import solution' 'print(solution.one())'
    put one.c 'int one(void) { return 1; }' && put one.py 'def one(): return 1'
    judge p one.c one.py right.sh
    [ "$(jq -c '[.submissions[].verdict]' results.json)" = '["AC","AC","CE"]' ]
}

@test "with two runs, what the checker prints is the second input" {
    polygon '' '' 'run-count="2"'
    put p/files/check.sh 'cmp -s $1 $2 || exit 1; echo 2'
    judge p right.sh not2.sh
    scores right.sh 'AC 100'
    scores not2.sh 'WA 0'
}

@test "where every test has 0 points, the checker's points are the score" {
    polygon
    sed -i 's|<test-count>1</test-count>|<tests><test points="0.0"/></tests>|' p/problem.xml
    judge p right.sh
    scores right.sh 'AC 100'
    put p/files/check.sh 'echo points 7.5 >&2; exit 7'
    judge p right.sh
    scores right.sh 'AC 7.5'
}
