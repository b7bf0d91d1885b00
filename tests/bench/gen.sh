#!/usr/bin/env bash
# How gen scales over two cores, and what an unchanged gen costs.
# shellcheck source=tests/bench/common.bash
source "$(dirname "$0")/common.bash"

# problem NAME LIMITS ITEM
problem() {
    mkdir "$1"
    printf 'format: 1\nvariant: pushing-boxes\nlimits: {%s}\ngroups: [{name: g, tests: [{name: a, %s}]}]\n' \
        "$2" "$3" >"$1/problem.yaml"
}

problem small 'mazes: 2000' 'shape: scatter, files: 40, mazes: 2000'
problem searched '' 'shape: scatter, mazes: 16, maximize: moves, steps: 10000'
problem large 'rows: 1500, columns: 1500' 'shape: scatter, files: 12, walls: 15, require: {solvable: true}'
cp -r "$ROOT/problems/pushing-boxes" ready

cold() { rm -rf out && pushkit gen "$1" -o out -j "$2"; }
scaling() { compare "gen -j1 / -j2: $2" wall "cold $1 1" "cold $1 2" '>= 1.7'; }

scaling small '80,000 mazes of 20x20'
scaling searched '16 searches'
scaling large '12 mazes of 1500x1500'
scaling ready 'problems/pushing-boxes'
compare 'gen cold / unchanged: problems/pushing-boxes' wall 'cold ready 2' 'pushkit gen ready -o out'
compare 'gen cold / unchanged: 12 mazes of 1500x1500' wall 'cold large 2' 'pushkit gen large -o out'
