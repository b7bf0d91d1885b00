#!/usr/bin/env bash
# An interactive test: how much the judge slows the exchange.
# shellcheck source=tests/bench/common.bash
source "$(dirname "$0")/common.bash"
TRIPS=${TRIPS:-100000}

mkdir -p problem/data/secret problem/output_validators/asks
printf '%s\n' 'name: Echo' 'validation: custom interactive' >problem/problem.yaml
echo "$TRIPS" | tee problem/data/secret/1.in >problem/data/secret/1.ans
cat >problem/output_validators/asks/asks.c <<'EOF'
#include <stdio.h>
int main(int count, char **words) {
    int trips = 0, reply = 0;
    if (fscanf(fopen(words[1], "r"), "%d", &trips) != 1) return 1;
    for (; trips > 0; trips--) {
        printf("%d\n", trips);
        fflush(stdout);
        if (scanf("%d", &reply) != 1 || reply != trips) return 43;
    }
    return 42;
}
EOF
cat >repeat.c <<'EOF'
#include <stdio.h>
int main(void) {
    for (int n; scanf("%d", &n) == 1; fflush(stdout)) printf("%d\n", n);
}
EOF
cc -O2 -static -o asks problem/output_validators/asks/asks.c
cc -O2 -static -o repeat repeat.c
mkfifo question reply

bare() {
    ./repeat <question >reply &
    ./asks problem/data/secret/1.in >question <reply || (($? == 42))
    wait
}

# Another time limit each time, so that the cache has the programs but not the verdict.
judged() {
    echo >>runs
    pushkit judge problem repeat.c --time-limit "$((60 + $(wc -l <runs)))s" --html page.html | grep ^AC
}

echo "An interactive test"
judged >/dev/null
compare "$TRIPS round trips: judge / bare pipes" wall judged bare "<= 1.2"
compare "$TRIPS round trips: judge / bare pipes" cpu judged bare
