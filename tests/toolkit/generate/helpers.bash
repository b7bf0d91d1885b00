# A small problem with a plan, whose programs are all for the shell: the answer is the sum of a line.
# shellcheck shell=bash

# script FILE LINE...
script() {
    mkdir -p "$(dirname "$1")"
    printf '%s\n' '#!/bin/sh' "${@:2}" >"$1"
}

# shellcheck disable=SC2016
sum_solution() { script "$1" 'read -r line; sum=0; for x in $line; do sum=$((sum + x)); done' 'echo $sum'; }

# planned FOLDER: standard input is its generators.yaml. echo.sh prints its arguments.
# shellcheck disable=SC2016
planned() {
    allow_shell
    script "$1/generators/echo.sh" 'echo "$@"'
    sum_solution "$1/submissions/accepted/sum.sh"
    script "$1/input_validators/digits.sh" 'read -r line' \
        'case $line in "" | *[!0-9\ ]*) echo "not digits" >&2; exit 43 ;; esac' \
        '[ "${line%% *}" -le "${1:-9999999999}" ] || exit 43' 'exit 42'
    printf 'problem_format_version: 2025-09\nname: Sum\nlimits: {time_limit: 5}\n' >"$1/problem.yaml"
    cat >"$1/generators/generators.yaml"
}

# pk COMMAND ARGUMENT...
pk() {
    # shellcheck disable=SC2046
    pushkit "$1" $(sandbox_flag) "${@:2}"
}

# inputs FOLDER: each test's name and input, on a line.
inputs() { (cd "$1" && grep -r --include='*.in' '' . | sed 's,^\./,,; s,\.in:, ,' | LC_ALL=C sort); }

# files_of FOLDER: all outside its build/, with their sums.
files_of() { find "$1" -path "$1/build" -prune -o -type f -exec sha256sum {} + | sort; }
