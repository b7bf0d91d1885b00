# For the tests of gen, whose problem is the folder p.
# shellcheck shell=bash

# items ITEM...: writes a problem with these items in the group g. VARIANT and LIMITS may be set.
items() {
    mkdir -p p
    {
        printf 'format: 1\nvariant: %s\nlimits: {%s}\ngroups:\n  - name: g\n    tests:\n' \
            "${VARIANT:-pushing-boxes}" "${LIMITS-}"
        printf '      - {%s}\n' "$@"
    } >p/problem.yaml
}

# mazes FILE...: each maze of pushing-boxes on one line, its rows parted by '/'.
mazes() {
    awk '/^[0-9]/ { if (maze) print maze; maze = ""; next } { maze = maze (maze ? "/" : "") $0 }' "$@"
}

# snapshot FOLDER: the names and sums of all that it holds.
snapshot() { (cd "$1" && find . | sort && find . -type f -exec sha256sum {} + | sort); }

# signalled SIGNAL PART ARGUMENT...: runs pushkit, which dies of that signal once it has written or
# moved a file whose path holds PART.
signalled() {
    local number shim=$BATS_FILE_TMPDIR/signal_at-$BATS_TEST_NUMBER.so
    number=$(kill -l "$1")
    [[ -e $shim ]] || gcc -D_GNU_SOURCE -shared -fPIC -o "$shim" "$ROOT/tests/gen/signal_at.c" -ldl
    run "-$((128 + number))" env SIGNAL="$number" SIGNAL_AT="$2" LD_PRELOAD="$shim" \
        ASAN_OPTIONS="${ASAN_OPTIONS-}:verify_asan_link_order=0" pushkit "${@:3}"
}
