#!/usr/bin/env bats
# The filters by themselves. Their cases are in filters_test.lua.
load ../../support/common

setup() {
    enter_test_folder
    cp -r "$ROOT/toolkit/statement/assets" .
    for file in "$ROOT"/toolkit/formats/*/assets/statement.lua; do
        judge=$(basename "${file%/assets/*}")
        mkdir -p assets/judges
        cp -r "${file%/*}" "assets/judges/$judge"
        cp "$file" "assets/judges/$judge.lua"
    done
    mkdir -p 1/art 1/additional_file
    # A white square of two pixels a side.
    base64 -d <<<iVBORw0KGgoAAAANSUhEUgAAAAIAAAACCAAAAABX3VL4AAAADklEQVR4nGP4/5/h/38AC/oD/eAlihAAAAAASUVORK5CYII= |
        tee 1/art/a.png 1/additional_file/a.png >'1/big one.png'
    echo 'no picture' >1/fake.png
    printf More. >1/more.tex
}

suite() { SUITE=$1 pandoc --quiet --lua-filter "$BATS_TEST_DIRNAME/filters_test.lua" </dev/null; }

@test "each fault has its place and cause" { suite faults; }

@test "Markdown keeps its meaning" { suite markdown; }

@test "formulas get a spelling that LaTeX and KaTeX share, and MathML" { suite formulas; }

@test "each judge's statements are read, and its markup is written" { suite judges; }
