#!/usr/bin/env bats
# The same problem folder gives the same bytes: those whose sums are in golden/tests.lock.
load ../support/common

GOLDEN=$BATS_TEST_DIRNAME/golden

# is_golden FOLDER [PROBLEM]
is_golden() {
    diff <(cd "$1" && sha256sum -- */* | LC_ALL=C sort -k2) <(sed 1d "${2:-$GOLDEN}/tests.lock")
}

# built_by COMPILER FLAG...: generates the golden tests with the generator compiled that way.
built_by() {
    local sources flags
    command -v "$1" >/dev/null || skip "$1 is absent"
    mapfile -t sources < <(
        find "$ROOT"/{solver,gen} -name '*.c'
        printf '%s\n' "$ROOT"/checker/*.c
        find "$ROOT/toolkit/base" -name '*.c'
    )
    read -ra flags < <(pkg-config --cflags --libs gio-2.0 yaml-0.1 libpcre2-8 jansson libxxhash libarchive)
    "$@" -std=c11 -D_GNU_SOURCE -DPCRE2_CODE_UNIT_WIDTH=8 -DPUSHKIT_VERSION='"test"' -I"$ROOT" \
        -o generate "$BATS_TEST_DIRNAME/golden_main.c" "${sources[@]}" "$BUILD/embedded.c" "${flags[@]}" -lm
    ./generate "$GOLDEN" out
    is_golden out
}

@test "every shape, symmetry and search gives what it always gave, at any -j" {
    for jobs in 1 2 7; do
        pushkit gen "$GOLDEN" -o "out$jobs" -j "$jobs"
        is_golden "out$jobs"
    done
}

@test "the problems of release 1.0 still give their tests" {
    for folder in "$BATS_TEST_DIRNAME"/release-1.0/*; do
        cp "$ROOT/gen/assets/published.txt" list
        pushkit gen "$folder" -o "${folder##*/}" --fingerprints list
        is_golden "${folder##*/}" "$folder"
        cmp list "$ROOT/gen/assets/published.txt"
    done
}

@test "every shape and every searchable trait is pinned" {
    schema=$ROOT/docs/problem.schema.json
    for shape in $(jq -r '.definitions.keys.properties.shape.enum[]' "$schema"); do
        grep -q " shapes/$shape.in" "$GOLDEN/tests.lock"
    done
    for trait in $(jq -r '.definitions.require.properties | del(.route) | map_values(select(.allOf)) | keys[]' "$schema"); do
        grep -q " search/$trait.in" "$GOLDEN/tests.lock"
    done
}

@test "the locale, the time zone and the folder's name decide nothing" {
    cp -r "$GOLDEN" '推箱子 [1]*'
    # Turkish has a decimal comma, its own order of letters, and no capital I for i.
    mkdir locales
    localedef -i tr_TR -f ISO-8859-9 locales/tr_TR
    [[ $(LOCPATH=$PWD/locales LC_ALL=tr_TR locale decimal_point) == , ]]
    for locale in C C.UTF-8 tr_TR; do
        env LOCPATH="$PWD/locales" LC_ALL="$locale" TZ=Asia/Tokyo pushkit gen '推箱子 [1]*' -o "$locale"
        is_golden "$locale"
    done
}

# The build under test is gcc -O2 by default, and CI's sanitized one is clang -O1.
@test "gcc -O0 gives the same bytes" { built_by gcc -O0 -funsigned-char; }

@test "clang -O2 gives the same bytes" { built_by clang -O2; }
