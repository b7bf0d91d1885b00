#!/usr/bin/env bats
# pushkit statement, and statements that a package's format cannot hold as they are.
load ../support/common

setup() {
    enter_test_folder
    mkdir box out
    cp "$ROOT/docs/report.png" 'box/a box.png'
    printf '%s\n' '![A box](a box.png)' '## Input' Mazes. '## Output' Counts. >box/statement.md
    printf '%s\n' 推。 '## 输入' '## 输出' >box/statement.zh.md
    cat >box/problem.yaml <<'EOF'
format: 1
id: box
name: {en: Box, zh: 箱子}
variant: push
groups:
  - {name: sample, tests: [{name: one, grid: SBT}]}
  - {name: secret, tests: [{name: one, grid: S.BT}]}
EOF
}

@test "the file's name chooses the format, and a second run replaces the first" {
    for _ in first second; do
        for suffix in pdf html tex md; do pushkit statement box -o "out/a.$suffix"; done
    done
    contains "$(pdftotext out/a.pdf -)" 'Sample input 1'
    [ "$(head -n 1 out/a.html)" = '<!DOCTYPE html>' ]
    contains "$(<out/a.tex)" '\documentclass'
    contains "$(<out/a.tex)" '{a-box.png}'
    contains "$(<out/a.md)" $'# Box\n\nTime limit: 2 seconds.'
    cmp out/a-box.png 'box/a box.png'
    run -2 pushkit statement box -o out/a.txt
    contains "$output" 'ends in .pdf, .html, .tex or .md'
    run -2 pushkit statement box
}

@test "--language chooses the statement" {
    pushkit statement box -o a.md --language zh
    contains "$(<a.md)" '# 箱子'
    run -2 pushkit statement box -o a.md --language fr
    contains "$output" "no statement in the language 'fr'"
}

@test "no file of the setter's is replaced, and none is made that would pass for one" {
    cp -r box before
    echo mine | tee notes.md >out/a-box.png
    for file in box/statement.md box/statement.pdf box/statement.fr.md notes.md out/a.md; do
        run -2 pushkit statement box -o "$file"
        contains "$output" overwrite
    done
    diff -r -x build before box
    [ "$(cat notes.md out/*)" = $'mine\nmine' ]
}

@test "a faulty statement is refused with its place, and nothing is written" {
    printf 'r \\le 7\n' >>box/statement.md
    run -2 pushkit statement box -o a.html
    contains "$output" 'box/statement.md:6:3: this TeX stands outside a formula'
    [ ! -e a.html ]
}

@test "right-to-left text, which the judges' LaTeX cannot set, is attached as a PDF" {
    echo שלום >box/statement.he.md
    run -0 pushkit package box --format icpc --no-sandbox -o a.zip
    contains "$output" "'he' is an attachment, since box/statement.he.md:1:1:"
    [ "$(unzip -Z1 a.zip | grep 'problem\.he')" = box/attachments/problem.he.pdf ]
    rm box/statement.md box/statement.zh.md
    run -2 pushkit package box --format icpc --no-sandbox -o a.zip
    contains "$output" 'it needs a statement in LaTeX, but box/statement.he.md:1:1:'
}
