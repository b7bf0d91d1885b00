#!/usr/bin/env bash
# Judges right programs in every language beside four busy loops a core, and counts the verdicts
# that are not AC. The catalogue has C, C++, Java and Python; tests/bench/busy/ has the others.
# shellcheck source=tests/bench/common.bash
source "$(dirname "$0")/common.bash"

cp -r "$ROOT/problems/push" problem
pushkit gen problem >/dev/null
right=problem/submissions/accepted

loops=()
trap 'kill "${loops[@]}"; rm -rf "$WORK"' EXIT
for ((i = 0; i < 4 * $(nproc); i++)); do
    # In a session of its own, so that the kernel gives it a full share.
    setsid timeout 900 sh -c 'while :; do :; done' &
    loops+=($!)
done

echo "Right programs beside ${#loops[@]} busy loops"
judge() { pushkit judge problem --all --no-cache --json "$1.json" "${@:2}" >/dev/null || true; }
judge usual "$right" "$ROOT/tests/bench/busy"
judge cpp20 "$right"/*.cpp --language cpp20
judge cpp98 "$ROOT"/tests/bench/busy/*.cpp --language cpp98
judge pypy "$right"/*.py --language pypy
jq -rs '[.[].submissions[]] | group_by(.language)[] |
    "\(.[0].language): \(length) programs, \([.[].tests[]] | length) runs, " +
    "\(map(select(.verdict != "AC")) | length) not AC"' ./*.json
jq -es 'all(.[].submissions[]; .verdict == "AC")' ./*.json >/dev/null
