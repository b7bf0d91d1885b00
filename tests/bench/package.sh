#!/usr/bin/env bash
# What packaging a large problem costs: time beside zip's, and memory. MEGABYTES is its size.
RUNS=${RUNS:-1}
# shellcheck source=tests/bench/common.bash
source "$(dirname "$0")/common.bash"
MEGABYTES=${MEGABYTES:-1000}

mkdir tests
for ((test = 1; test <= 20; test++)); do
    # Numbers of ten digits, as random as a real test's.
    head -c $((MEGABYTES * 50000 * 4 / 11)) /dev/urandom | od -An -v -tu4 -w4 | tr ' ' 1 >tests/$test.in
    echo "$test" >tests/$test.ans
done

compare "packing / zip: $MEGABYTES MB in 20 tests" cpu "$BUILD/tests/bench/pack tests domjudge" \
    'rm -f all.zip && zip -qr all.zip tests' '<= 1.3'
row "memory of package, with its proof / 200 MB" \
    "$(($(peak_kib pushkit package tests --format domjudge -o out.zip) * 1024 / 1000000))" 200 MB '<= 1'
