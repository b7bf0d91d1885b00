#!/usr/bin/env bats
# shellcheck disable=SC2016
# A standard export has only its manual tests, and its script makes the rest.
load ../../../support/common
load ../../../support/judging
load ../../generate/helpers

# standard ASSETS TEST...
standard() {
    allow_shell
    mkdir -p p/tests
    printf '1 2\r\n' >p/tests/01
    script p/files/gen.sh 'echo "$@"'
    script p/files/many.sh 'echo 5 >3; echo 6 >04'
    sum_solution p/solutions/main.sh
    cat >p/problem.xml <<END
<problem short-name="sum"><judging><testset name="tests">
<time-limit>5000</time-limit><memory-limit>268435456</memory-limit>
<input-path-pattern>tests/%02d</input-path-pattern><answer-path-pattern>tests/%02d.a</answer-path-pattern>
<tests><test method="manual" sample="true"/>
${*:2}</tests></testset></judging>
<files><executables><executable><source path="files/gen.sh"/></executable>
<executable><source path="files/many.sh"/></executable></executables></files>
<assets>$1<solutions><solution tag="main"><source path="solutions/main.sh"/></solution></solutions></assets></problem>
END
}

CHECKER='<checker type="testlib"><source path="files/check.sh"/></checker>'

@test "commands make the inputs, one of them several, and the main solution the answers" {
    standard "$CHECKER" '<test cmd="gen 3 &quot;4 5&quot;" method="generated"/>' \
        '<test cmd="many" from-file="3" method="generated"/><test cmd="many" from-file="4" method="generated"/>'
    script p/files/check.sh 'cmp -s "$2" "$3"'
    pk gen p -o out
    [ "$(inputs out | xargs)" = '01 1 2 02 3 4 5 03 5 04 6' ]
    [ "$(cat out/*.ans | xargs)" = '3 12 5 6' ]
    run -0 pk verify p
    sed -i 's/cmd="gen/cmd="lost/' p/problem.xml
    run -1 pk gen p
    contains "$output" 'problem.xml:5: 02: the package has no executable called lost'
}

@test "another accepted solution stands in for a main one that does not compile" {
    standard "$CHECKER" '<test cmd="gen 3 4" method="generated"/>'
    script p/files/check.sh 'cmp -s "$2" "$3"'
    echo '#include <windows.h>' >p/solutions/main.c
    sed -i 's|<solution tag="main">|&<source path="solutions/main.c"/></solution><solution tag="accepted">|' p/problem.xml
    run -0 pk gen p -o out
    contains "$output" 'solutions/main.sh writes the answers, since solutions/main.c does not compile'
    [ "$(cat out/01.ans)" = 3 ]
}

@test "programs print what they do on Windows" {
    standard "$CHECKER" '<test cmd="gen" method="generated"/>'
    script p/files/check.sh 'cmp -s "$2" "$3"'
    printf '%s\n' '#include <stdio.h>' 'int link = INT_MAX;' \
        'int main() { printf("%I64d %d", 1LL << 40, link); printf(" %d\n", rand()); }' >p/files/gen.c
    printf '%s\n' '#include <stdio.h>' 'int y1;' \
        'int main() { __int64 x; scanf("%I64d", &x); printf("%I64d\n", x + y1); }' >p/solutions/main.c
    sed -i 's|gen.sh|gen.c|; s|main.sh|main.c|' p/problem.xml
    pk gen p -o out
    [ "$(cat out/02.{in,ans} | xargs)" = '1099511627776 2147483647 41 1099511627776' ]
}

@test "testlib draws for a size_t as its generator's compiler would" {
    standard "$CHECKER" '<test cmd="gen" method="generated"/>'
    script p/files/check.sh 'cmp -s "$2" "$3"'
    printf '%s\n' '#include <limits.h>' 'int next(int) { return 31; }' 'long next(unsigned long n) { return 63; }' >p/files/testlib.h
    printf '%s\n' '#include <stdio.h>' '#include "testlib.h"' 'int main() { printf("%d\n", (int)next(sizeof 1)); }' >p/files/gen.cpp
    sed -i 's|files/gen.sh"|files/gen.cpp" type="cpp.g++17"|' p/problem.xml
    pk gen p -o out
    [ "$(cat out/02.in)" = 31 ]
    sed -i 's|cpp.g++17|cpp.msys2-mingw64-9-g++17|' p/problem.xml
    pk gen p -o out
    [ "$(cat out/02.in)" = 63 ]
}

@test "stress adds what it finds as a manual test of its group, worth no points" {
    standard "$CHECKER" '<test cmd="gen 3" group="g" method="generated" points="5"/><!-- The end. -->' $'\n'
    script p/files/check.sh 'cmp -s "$2" "$3"'
    sed -i 's|<tests>|<test-count>2</test-count>&|' p/problem.xml
    cp p/problem.xml before
    script zero.sh 'echo 0'
    for _ in once twice; do run -1 pk stress p zero.sh --shrink-time 0 --save; done
    [ "$(diff before p/problem.xml | grep -c '^[<>]')" = 3 ]
    contains "$(cat p/problem.xml)" '<test-count>3</test-count>'
    contains "$(cat p/problem.xml)" $'group="g" method="manual" points="0"/>\n</tests>'
    pk gen p -o out
    cmp out/03.in p/tests/03
    [ ! -e p/tests/03.a ]
}

@test "an interactive problem's answer is what its interactor writes" {
    standard "$CHECKER"'<interactor><source path="files/talk.sh"/></interactor>' '<test cmd="gen 4 4" method="generated"/>'
    script p/files/check.sh 'cmp -s "$2" "$3"'
    script p/files/talk.sh 'cat "$1"; read -r reply; echo "said $reply" >"$2"'
    pk gen p -o out
    [ "$(cat out/02.ans)" = 'said 8' ]
    run -0 pk run p p/solutions/main.sh 02
    contains "$output" $'< 4 4\n> 8'
}
