#!/usr/bin/env bash
# The solver and the checker against their baselines. YARDSTICK may name the C source of one more
# baseline for pushing-boxes; the targets against a baseline are set for that one.
YARDSTICK=${YARDSTICK:+$(realpath "$YARDSTICK")}
# shellcheck source=tests/bench/common.bash
source "$(dirname "$0")/common.bash"

mazes() { "$BUILD/tests/bench/mazes" "$@"; }

c++ -O2 -o plain "$ROOT/problems/pushing-boxes-hard/submissions/accepted/biconnected.cpp"
[[ -z $YARDSTICK ]] || cc -O2 -o yardstick "$YARDSTICK"

# against_baselines LABEL INPUT INPUT_AS_PUSHING_BOXES [TARGET]
against_baselines() {
    compare "$1: plain / solve" cpu "./plain <$3" "pushkit solve $2"
    [[ -z $YARDSTICK ]] ||
        compare "$1: yardstick / solve" cpu "./yardstick <$3" "pushkit solve $2" "${4-}"
}

against_solve() {
    pushkit solve "$2" >answer
    compare "$1: check / solve" cpu "pushkit check $2 answer" "pushkit solve $2" "<= 1.3"
}

echo "Many small mazes, 20% walls"
mazes pushing-boxes random 20 20000 20 >small.in
against_baselines "pushing-boxes, 20,000 of 20x20" small.in small.in ">= 1.5"
against_solve "pushing-boxes, 20,000 of 20x20" small.in
mazes push random 7 100000 20 >small.in
compare "push, 100,000 of 7x7: textbook / solve" cpu \
    "$BUILD/tests/bench/textbook_push <small.in" "pushkit solve small.in" ">= 15"
against_solve "push, 100,000 of 7x7" small.in

for kind in solvable across; do
    echo "Large mazes, 15% walls: $kind"
    for variant in pushing-boxes push; do
        for side in 1000 2000; do
            label="$variant, ${side}x$side" input=$variant-$side.in
            mazes "$variant" "$kind" "$side" 4 15 >"$input"
            against_baselines "$label" "$input" "pushing-boxes-$side.in" ">= 1.5"
            against_solve "$label" "$input"
            row "$label: bytes / cells" "$(($(peak_kib pushkit solve "$input") * 1024))" \
                "$((side * side))" "" "<= 48"
        done
        compare "$variant: 2000x2000 / 1000x1000" cpu \
            "pushkit solve $variant-2000.in" "pushkit solve $variant-1000.in" "<= 5"
    done
done

echo "Memory for a million 7x7 mazes"
for variant in pushing-boxes push; do
    mazes "$variant" random 7 1000000 20 >million.in
    mazes "$variant" random 7 1 20 >one.in
    row "$variant: a million / one" "$(peak_kib pushkit solve million.in)" \
        "$(peak_kib pushkit solve one.in)" KiB "<= 1.1"
done

echo "Worst cases: a long walk at each turn"
for kind in forced forced-open decoy; do
    mazes pushing-boxes "$kind" 300 1 0 >half.in
    mazes pushing-boxes "$kind" 600 1 0 >whole.in
    against_baselines "$kind, 600x600" whole.in whole.in
    row "$kind: output, 600x600 / 300x300" "$(pushkit solve whole.in | wc -c)" \
        "$(pushkit solve half.in | wc -c)" bytes
    compare "$kind: solve, 600x600 / 300x300" cpu "pushkit solve whole.in" "pushkit solve half.in"
done
