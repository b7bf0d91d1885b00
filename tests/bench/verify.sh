#!/usr/bin/env bash
# What verify costs on a set of ICPC packages made here: cold, against a shell loop that compiles and
# runs the same programs, and again when nothing has changed.
# shellcheck source=tests/bench/common.bash
source "$(dirname "$0")/common.bash"

PROBLEMS=${PROBLEMS:-3}
TESTS=${TESTS:-20}

# program FILE EXPRESSION STATUS: reads a list, and prints EXPRESSION of its sorted items `v`.
program() {
    mkdir -p "$(dirname "$1")"
    cat >"$1" <<EOF
#include <bits/stdc++.h>
// $1
int main() {
    std::ios::sync_with_stdio(false);
    size_t n;
    if (!(std::cin >> n)) return 1;
    std::vector<long> v(n);
    for (long &item : v) std::cin >> item;
    std::sort(v.begin(), v.end());
    std::cout << $2 << '\n';
    return $3;
}
EOF
}

package() {
    mkdir -p "$1/data/secret"
    echo "name: $1" >"$1/problem.yaml"
    for ((test = 1; test <= TESTS; test++)); do
        awk -v n=$((test * 5000)) -v seed="$2$test" 'BEGIN { srand(seed); print n + 1; print 0
            while (n--) print 1 + int(rand() * 1e9) }' >"$1/data/secret/$test.in"
        echo 0 >"$1/data/secret/$test.ans"
    done
    program "$1/input_validators/validate.cpp" n 42
    program "$1/submissions/accepted/first.cpp" 'v[0]' 0
    program "$1/submissions/accepted/front.cpp" 'v.front()' 0
    program "$1/submissions/wrong_answer/last.cpp" 'v.back()' 0
}

# With no sandbox and no limits. A program stops at its first failure, as in verify.
shell_loop() {
    local source input
    for source in set/*/input_validators/* set/*/submissions/*/*; do
        g++ -O2 -std=gnu++20 -o program "$source"
        for input in "set/$(cut -d/ -f2 <<<"$source")"/data/secret/*.in; do
            ./program <"$input" >output || continue
            cmp -s output "${input%in}ans" || break
        done
    done
}

# A run's CPU time and wall time, in that order.
both() {
    /usr/bin/time -f '%U %S %e' -o times.txt "$@" >/dev/null
    awk '{ print $1 + $2, $3 }' times.txt
}

for ((i = 1; i <= PROBLEMS; i++)); do package "set/p$i" $i; done
export -f shell_loop
read -r loop_cpu loop_wall < <(both bash -c shell_loop)
read -r cold_cpu cold_wall < <(both pushkit verify set)
pushkit verify set >/dev/null
row "verify cold / compile and run in a loop" "$cold_cpu" "$loop_cpu" "s cpu"
row "verify cold / compile and run in a loop" "$cold_wall" "$loop_wall" "s wall"
row "verify cold: cores kept busy" "$cold_cpu" "$cold_wall" s
row "verify unchanged / cold, ICPC packages" "$(seconds cpu 'pushkit verify set')" "$cold_cpu" \
    "s cpu" "<= 0.02"

cp -r "$ROOT/problems/push" .
rm -rf push/build "$XDG_CACHE_HOME"
cold_cpu=$(seconds cpu 'pushkit verify push --tolerance 4')
row "verify unchanged / cold, problems/push" "$(seconds cpu 'pushkit verify push --tolerance 4')" \
    "$cold_cpu" "s cpu" "<= 0.02"
