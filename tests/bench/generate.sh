#!/usr/bin/env bash
# gen and stress on an ordinary problem, beside a bare shell loop over the same three programs. With
# BT set to BAPCtools' command, they are timed beside that too.
# shellcheck disable=SC2016
# shellcheck source=tests/bench/common.bash
source "$(dirname "$0")/common.bash"

TESTS=${TESTS:-500} STRESS_SECONDS=${STRESS_SECONDS:-10}

program() { printf '#include <cstdio>\n#include <cstdlib>\nint main(int, char **v) {\n%s\n}\n' "$2" >"$1"; }

# problem FOLDER TESTS NUMBERS: the answer is the sum of the numbers.
problem() {
    mkdir -p "$1"/{generators,input_validators,submissions/accepted,statement}
    program "$1/generators/gen.cpp" 'srand(atoi(v[1])); int n = atoi(v[2]); printf("%d\n", n);
        while (n--) printf("%d\n", 100000000 + rand() % 900000000);'
    program "$1/input_validators/valid.cpp" 'int n, x; if (scanf("%d", &n) != 1 || n < 1) return 43;
        while (n--) if (scanf("%d", &x) != 1 || x < 1) return 43;
        return getchar() == 10 && getchar() == EOF ? 42 : 43;'
    program "$1/submissions/accepted/sum.cpp" 'long long sum = 0; int n, x; if (scanf("%d", &n) != 1) return 1;
        while (n-- && scanf("%d", &x) == 1) sum += x;
        printf("%lld\n", sum);'
    printf '%s\n' 'problem_format_version: 2025-09' 'name: Sum' 'limits: {time_limit: 10}' \
        'uuid: 7d8e0c52-5b0e-4a53-9c0a-3f1f6a1f0b11' >"$1/problem.yaml"
    printf '\\problemname{}\n' >"$1/statement/problem.en.tex"
    {
        printf 'solution: /submissions/accepted/sum.cpp\ndata:\n  secret:\n    data:\n'
        seq "$2" | sed "s/.*/      - t: gen.cpp {seed:&} $3/"
    } >"$1/generators/generators.yaml"
}

problem small "$TESTS" 100
g++ -O2 -w -o gen small/generators/gen.cpp
g++ -O2 -w -o valid small/input_validators/valid.cpp
g++ -O2 -w -o sum small/submissions/accepted/sum.cpp
loop() {
    rm -rf out && mkdir out
    for ((test = 1; test <= TESTS; test++)); do
        ./gen "$test" 100 >"out/$test.in"
        ./valid <"out/$test.in" || (($? == 42))
        ./sum <"out/$test.in" >"out/$test.ans"
    done
}

# The compiled programs stay, as the loop's do. Another salt gives inputs that no cache has seen.
pushkit gen small >/dev/null
again() {
    sed -i "/^random_salt/d; 1i random_salt: s$RANDOM$RANDOM" small/generators/generators.yaml
    rm -rf small/build && pushkit gen small
}
cold() { rm -rf small/build "$XDG_CACHE_HOME" && pushkit gen small; }
compare "gen / a shell loop: $TESTS small tests" cpu again loop '<= 1'
compare 'gen unchanged / cold' wall 'pushkit gen small' cold '<= 0.02'

if [[ ! ${NO_LARGE-} ]]; then
    problem large 10 100000000
    read_all='static char b[65536]; while (fread(b, 1, sizeof b, stdin)) {}'
    program large/generators/gen.cpp 'for (int n = atoi(v[2]); n > 0; n -= 1000) printf("%999s\n", v[1]);'
    program large/input_validators/valid.cpp "$read_all return 42;"
    program large/submissions/accepted/sum.cpp "$read_all puts(\"1\");"
    row 'gen of 1 GB: its memory / 200 MB' "$(peak_kib pushkit gen large)" $((200000000 / 1024)) KiB '<= 1'
    rm -rf large
fi

# Prints how many inputs a second it tried.
stress() {
    pushkit stress small small/submissions/accepted/sum.cpp --time "$STRESS_SECONDS" -j "$1" --json - 2>/dev/null |
        jq '.files * 1000 / .search_ms'
}
both=$(stress 2)
row 'stress -j2 / -j1' "$both" "$(stress 1)" inputs/s '>= 1.7'

[[ ${BT-} ]] || exit 0
cp -r small theirs
# It exits with 1 after a mere warning.
bt_cold() (
    cd theirs && rm -rf data build ../bt-tmp && mkdir ../bt-tmp
    TMPDIR=$WORK/bt-tmp $BT generate --no-bar -j 2 || (($(find data -name '*.ans' | wc -l) == TESTS))
)
compare 'gen / bt generate, both cold' wall cold bt_cold '<= 0.333'
cd theirs
TMPDIR=$WORK/bt-tmp $BT fuzz --time "$STRESS_SECONDS" -j 2 -v --no-bar >../fuzz.log 2>&1 || true
tried=$(grep -oE '[0-9]+: accepted/sum.cpp' ../fuzz.log | sort -u | wc -l)
row 'stress / bt fuzz' "$both" "$(awk "BEGIN { print $tried / $STRESS_SECONDS }")" inputs/s '>= 10'
