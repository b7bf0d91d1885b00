#!/usr/bin/env bash
# Holds the named folders to the layout that docs/architecture.md draws: includes run one way, no
# folders form a cycle, and the toolkit does not so much as name the puzzle.
set -euo pipefail

declare -A may_include=(
    [solver]=''
    [checker]='solver/'
    [gen]='solver/ checker/ toolkit/base/'
    [toolkit]=''
    [maze]='solver/ checker/ gen/ toolkit/'
    [cli]='solver/ checker/ gen/ toolkit/ maze/'
)
puzzle_words='maze|puzzle|sokoban|pushing.?boxes|\bpushes\b|(\b|_)routes?(\b|_)'
puzzle_types='\b(Spec|Variant|CheckRules)\b'

includes=$(grep -r --include='*.[ch]' -o '^#include "[^"]*' "$@" | sed 's/:#include "/ /')
status=0
while read -r file header; do
    from=${file%%/*}
    for folder in "$from/" ${may_include[$from]}; do
        [[ $header == "$folder"* ]] && continue 2
    done
    echo "$file: $from/ may not include $header" >&2
    status=1
done <<<"$includes"

# tsort names the members of any cycle, and fails.
sed -E 's,/[^/ ]*( |$),/\1,g' <<<"$includes" | tsort >/dev/null || status=1

if grep -rnP "(?i:$puzzle_words)|$puzzle_types" toolkit >&2; then
    echo "toolkit/ may not name the puzzle; hand that in through toolkit/problem/plugin.h" >&2
    status=1
fi
exit "$status"
