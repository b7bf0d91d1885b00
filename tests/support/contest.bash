# For tests of `pushkit contest`. Load it after common.bash and judging.bash.
# shellcheck shell=bash

# new_contest RULES SUBMISSIONS [LINE...]: the folder c, whose problems A and B both have the answer
# 1. Its programs are right.sh, wrong.sh and broken.c.
new_contest() {
    allow_shell
    problem c/first
    problem c/second
    printf '%s\n' 'format: 1' "rules: $1" "submissions: $2" "${@:3}" \
        'problems: [{label: A, path: first, id: 1001}, {label: B, path: second}]' >c/contest.yaml
    right c/right.sh
    wrong c/wrong.sh
    echo 'not C' >c/broken.c
}

# put FILE TEXT
put() { mkdir -p "$(dirname "$1")" && printf '%s\n' "$2" >"$1"; }

# Each file is made a program of its own, so that no two are copies.
right() { for file; do put "$file" "echo 1 # $file"; done; }
wrong() { for file; do put "$file" "echo 2 # $file"; done; }

# list ROW...: writes c/list.csv.
list() { printf '%s\n' contestant,problem,time,file "$@" >c/list.csv; }

# contest [ARGUMENT...]: on CONTEST, or else c. It also writes results.json.
contest() {
    # shellcheck disable=SC2046
    pushkit contest $(sandbox_flag) "${CONTEST:-c}" "$@" --json results.json
}

# The same, where something stays pending.
contest_pending() {
    local status=0
    contest "$@" || status=$?
    [[ $status == 3 && $(jq .final results.json) == false ]]
}

# holds FILTER LINE...: jq's FILTER gives those lines of results.json, lists joined by spaces.
holds() {
    diff <(printf '%s\n' "${@:2}" | grep .) \
        <(jq -r "$1"' | if type == "array" then map(tostring) | join(" ") else . end' results.json)
}

ranks_are() { holds '.standings[] | [.rank, .contestant, .solved, .penalty, .score]' "$@"; }
verdicts_are() { holds '.submissions[] | [.contestant, .problem, .verdict]' "$@"; }
unjudged_are() { holds '.not_judged[] | "\(.path): \(.reason)"' "$@"; }

# zip_up FOLDER: replaces it with FOLDER.zip, which holds what it held.
zip_up() { (cd "$1" && zip -qry "../$(basename "$1").zip" .) && rm -r "$1"; }
