# Loaded by every bats file: `pushkit` is the build under test, and each test has its own folder.
# shellcheck shell=bash
bats_require_minimum_version 1.5.0

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
BUILD=${BUILD:-$ROOT/build}
PATH=$BUILD:$PATH
export ROOT BUILD
# Many tests package the same statements, and TeX takes a second for each.
export PUSHKIT_STATEMENT_CACHE=$BUILD/statement-cache

enter_test_folder() {
    cd "$BATS_TEST_TMPDIR" || return
    export XDG_CACHE_HOME=$BATS_TEST_TMPDIR/.cache XDG_CONFIG_HOME=$BATS_TEST_TMPDIR/.config
}

setup() { enter_test_folder; }

# contains TEXT PART
contains() {
    [[ $1 == *"$2"* ]] && return
    printf 'expected: %s\nin: %s\n' "$2" "$1" >&2
    return 1
}
