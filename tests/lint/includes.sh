#!/usr/bin/env bash
# Holds the includes in the named folders to the directions that docs/architecture.md draws, and
# refuses a cycle between folders, subfolders included.
set -euo pipefail

declare -A may_include=(
    [base]=''
    [solver]=''
    [checker]='solver'
    [gen]='base solver checker'
    [judge]='base'
    [package]='base solver checker gen judge'
    [verify]='base solver checker gen judge package'
    [cli]='base solver checker gen judge package verify'
)

includes=$(grep -r --include='*.[ch]' -o '^#include "[^"]*' "$@" | sed 's/:#include "/ /')
status=0
while read -r file header; do
    from=${file%%/*} to=${header%%/*}
    [[ " $from ${may_include[$from]} " == *" $to "* ]] && continue
    echo "$file: $from/ may not include $header" >&2
    status=1
done <<<"$includes"

# tsort names the members of any cycle, and fails.
sed -E 's,/[^/ ]*( |$),/\1,g' <<<"$includes" | tsort >/dev/null || status=1
exit "$status"
