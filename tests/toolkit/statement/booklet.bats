#!/usr/bin/env bats
# shellcheck disable=SC2016 # the dollars are TeX's
# Other judges' statements through the whole program, and a booklet of them.
load ../../support/common
load ../../support/judging

# icpc FOLDER: its statement is read from standard input.
icpc() {
    mkdir -p "$1"/{statement,data/sample,data/secret}
    printf 'problem_format_version: 2025-09\nname: Sum\nlimits: {time_limit: 2}\n' >"$1/problem.yaml"
    echo '1 2' | tee "$1/data/sample/1.in" >"$1/data/secret/1.in"
    echo 3 | tee "$1/data/sample/1.ans" >"$1/data/secret/1.ans"
    cat >"$1/statement/problem.en.tex"
}

statement() {
    # shellcheck disable=SC2046
    pushkit statement $(sandbox_flag) "$@"
}

page() { pdftotext -layout -f "$2" -l "$2" "$1" - | tr -s ' \n' ' '; }

@test "a booklet has a cover and each judge's problem under its letter, before any submission" {
    icpc sum <<<'\problemname{Sum}\newcommand{\most}{9}\label{top}\label{sum}Add up to $\most$.\begin{Input}Two.\end{Input}'
    icpc guess <<<'\problemname{Guess}\newcommand{\most}{7}\label{top}Guess up to $\most$ in \ref{top}, not \ref{sum}.'
    printf '<7\n>? 4\n<more\n' >guess/data/sample/1.interaction
    mkdir -p hydro/testdata
    echo 'title: 求和' >hydro/problem.yaml
    printf '<p>求 <b>和</b></p>\n\n```input1\n5 6\n```\n\n```output1\n11\n```\n' >hydro/problem_zh.md
    echo 'time: 1s' >hydro/testdata/config.yaml
    echo 1 | tee hydro/testdata/1.in >hydro/testdata/1.out
    cp -r "$ROOT/problems/push" push
    cat >contest.yaml <<'END'
format: 1
name: Cup & Co
rules: icpc
problems:
  - {label: A, path: sum, time_limit: 3s}
  - {label: B, path: guess}
  - {label: C, path: hydro}
  - {label: D, path: push}
submissions: {list: not-yet.csv}
END
    statement . -o booklet.pdf
    contains "$(page booklet.pdf 1)" 'Cup & Co Problems A Sum 3 seconds 2048 MiB B Guess 2 seconds'
    contains "$(page booklet.pdf 2)" 'Problem A: Sum Time limit: 3 seconds.'
    contains "$(page booklet.pdf 2)" 'Add up to 9. Input Two. Sample input 1 Sample output 1 1 2 3 Cup & Co 2'
    contains "$(page booklet.pdf 3)" 'Guess up to 7 in B, not A. Read Sample interaction 1 Write 7 ? 4 more'
    contains "$(page booklet.pdf 4 | tr -d ' ')" '题目C:求和'
    contains "$(page booklet.pdf 5)" 'Problem D: Push!!'
    run -2 statement contest.yaml -o booklet.html
    contains "$output" 'booklet is a .pdf'
    run -2 statement . -o booklet.pdf --language zh
    contains "$output" "problem A: there is no statement in the language 'zh'"
}

@test "a set is lettered by its problems.yaml, and a fault names its own problem and line" {
    icpc set/a <<<'Fine.'
    icpc set/b <<<$'Not\n\\unheard fine.'
    printf -- '- {id: a, label: X}\n- {id: b, label: Y}\n' >set/problems.yaml
    run -2 statement set -o booklet.pdf
    contains "$output" 'set/b/statement/problem.en.tex:2:1: TeX does not know \unheard'
    [ ! -e booklet.pdf ]
}

@test "a drawing, and a formula that only TeX knows, are pictures on the web" {
    icpc sum <<<'\def\side{2}\begin{tikzpicture}\draw (0,0) rectangle (\side,1);\end{tikzpicture} $\cancel{x}$'
    statement sum -o sum.html
    [ "$(grep -o '<img src="data:image/png' sum.html | wc -l)" = 2 ]
    grep -Eq 'width="(7[5-9]|80)" height="4[0-2]"' sum.html
    run ! grep -E '(src|href)="[^d]' sum.html
}

@test "TeX reads no file from outside the problem, even by a name that it builds" {
    echo secret >outside.tex
    icpc sum <<<"\\def\\place{$PWD/outside}\\input{\\place}"
    run -2 statement sum -o sum.pdf
    contains "$output" 'problem.en.tex:1:'
    icpc sum <<<'\input{linked}'
    ln -s "$PWD/outside.tex" sum/statement/linked.tex
    run -2 statement sum -o sum.html
    [ ! -e sum.html ]
}

@test "verify warns of another judge's statement that does not render" {
    icpc sum <<<'\unheard'
    # shellcheck disable=SC2046
    run pushkit verify sum $(sandbox_flag) --allow-unchecked --json out.json
    contains "$(jq -r '.. | objects | select(.name? == "statement") | [.[]] | join(" ")' out.json)" \
        'warned sum/statement/problem.en.tex:1:1: TeX does not know'
}

@test "without pandoc, the message names its package" {
    icpc sum <<<'Add.'
    PATH=/nowhere run -3 "$BUILD/pushkit" statement sum --no-sandbox -o sum.md
    contains "$output" 'install the package pandoc'
}
