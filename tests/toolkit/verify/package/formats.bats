#!/usr/bin/env bats
# What verify holds every format to, and each judge's own rules of layout.
load helpers

find_file() { find box -type f \( -name "$1" -o -name "${2:-$1}" \) -print -quit; }

@test "each format's checker is called its own way" {
    for format in "${FORMATS[@]}"; do
        fresh "$format"
        passes
        [ "$(jq -r '.subjects[0].kind' checks.json)" = "$format" ]
        [ "$(said ties)" = 'passed: accepted: a different optimal route' ]
        contains "$(said 'wrong outputs')" 'passed: rejected: a legal but longer route'
        contains "$(said junk)" 'passed: rejected: empty output, all 256 bytes'
    done
}

@test "an unpacked folder verifies, as does the folder that it was unpacked into" {
    fresh hydro
    sign
    put box/.git/HEAD ignored
    verify box --json checks.json
    [ "$(said manifest)" = 'passed: 6 SHA-256 sums match' ]
    mkdir outer
    rm -r box/.git
    mv box outer
    verify outer --json checks.json
    [ "$(jq -r '.subjects[0].kind' checks.json)" = hydro ]
}

@test "what a Mac adds to a zip is passed over" {
    fresh icpc
    sign
    put box/.DS_Store x
    put __MACOSX/box/._problem.yaml x
    zip -qr mac.zip box __MACOSX
    verify mac.zip
    put box/output_validators/.DS_Store x
    zip -qr mac.zip box
    verify mac.zip --json checks.json
    contains "$(said layout)" 'warned: a judge may take box/output_validators/.DS_Store for a program'
}

@test "a deleted checker is named in every format" {
    for format in "${FORMATS[@]}"; do
        fresh "$format"
        find box -type f \( -name 'checker*' -o -name spj.c \) -delete
        fails layout 'the checker is missing'
    done
}

@test "a wrong answer is named in every format" {
    for format in "${FORMATS[@]}"; do
        fresh "$format"
        sign
        answer=$(grep -rlI '^eSwsE' box)
        put "$answer" $'Maze #1\neweSwsE\n\n'
        fails answers "an answer is wrong: ${answer#box/}: maze 1: "
    done
}

@test "an invalid input is named, with its place, in every format" {
    for format in "${FORMATS[@]}"; do
        fresh "$format"
        input=$(find_file 1.in input0.txt)
        sed -i 's/^\.B\.$/.B?/' "$input"
        fails inputs "an input is invalid: ${input#box/}:3:3: "
    done
}

@test "a valid test that differs from the manifest is named in every format" {
    for format in "${FORMATS[@]}"; do
        fresh "$format"
        sign
        input=$(find_file 1.in input0.txt)
        sed -i 's/^S\.\.$/S.#/' "$input"
        fails manifest "${input#box/} differs from its SHA-256 sum"
    done
}

@test "the manifest's limits and list of files hold" {
    fresh plain
    put box/notes.txt x
    sign
    put box/1.in $'4 3\nS..\n.B.\n..T\n...\n0 0\n'
    fails inputs '1.in:1:1: '
    put_test box/1.{in,out}
    put_test box/2.{in,out}
    fails manifest 'the test 2.in is not in the manifest'
    rm box/2.*
    put box/later.txt x
    passes
    [ "$(said manifest)" = 'warned: later.txt was added later' ]
    rm box/notes.txt
    fails manifest 'notes.txt is missing'
}

@test "a damaged manifest is wrong, and a newer one cannot be judged" {
    fresh plain
    put box/pushkit.json '{"format": 1'
    fails manifest pushkit.json
    put box/pushkit.json '{"format": 2}'
    fails manifest 'a newer pushkit' 2
}

@test "a wrapper folder must be there, or must not" {
    fresh domjudge
    sign
    zip -qr wrapped.zip box
    refused wrapped.zip layout "everything lies in the wrapper folder 'box'"
    for format in icpc icpc-2025 hydro; do
        fresh "$format"
        sign
        (cd box && zip -qr "../$format.zip" .)
        refused "$format.zip" layout 'needs them in one folder'
    done
    mkdir outer
    mv box outer
    zip -qr twice.zip outer
    refused twice.zip layout "'outer/box' is one wrapper folder too many"
    put outer/README x
    zip -qr beside.zip outer
    refused beside.zip layout 'with other things beside it; name one problem'
}

@test "a zip of something else is no package" {
    put notes.txt x
    zip -q notes.zip notes.txt
    refused notes.zip tests 'there is no test'
}

# breaks FORMAT MESSAGE COMMAND...: runs the command in a fresh package.
breaks() {
    fresh "$1"
    (cd box && "${@:3}")
    fails layout "$2"
}

@test "the ICPC layouts" {
    breaks icpc "would be ignored: problem.yaml lacks" sed -i /validation/d problem.yaml
    breaks icpc 'problem.yaml:3:1: ' sed -i '2a autor: x' problem.yaml
    breaks icpc 'has no time_limit' sed -i '2a limits: {time_limit: 2}' problem.yaml
    breaks icpc 'problem.en.tex is missing' rm -r problem_statement
    breaks icpc 'data/secret/1.ans is missing' rm data/secret/1.ans
    breaks icpc 'data/secret/1.in is missing' rm data/secret/1.in
    breaks icpc 'data/secret/ has no test' mv data/secret data/sample
    breaks icpc 'a b.txt: a name takes' touch 'a b.txt'
    breaks icpc 'the validator is missing' rm -r input_validators
    breaks icpc 'holds no solution' rm -r submissions
    breaks icpc-2025 "'uuid' is missing" sed -i /uuid/d problem.yaml
    breaks icpc-2025 "no statement in the language 'zh'" sed -i 's/Box/{zh: Box}/' problem.yaml
    breaks icpc-2025 'must be 2025-09' sed -i s/2025-09/2023-07-draft/ problem.yaml
    fresh icpc
    sign
    mv box my-box
    zip -qr dash.zip my-box
    refused dash.zip layout "'my-box' may have only lower-case letters and digits"
}

@test "DOMjudge's layout" {
    breaks domjudge 'domjudge-problem.ini:2: ' sed -i '1a name = Box (easy)' domjudge-problem.ini
    breaks domjudge 'would allow 10 s' put domjudge-problem.ini 'color = "red"'
    breaks domjudge 'there is no problem.pdf' mv problem.txt problem.md
}

@test "DMOJ's layout" {
    breaks dmoj "'args.lang' is missing" sed -i 's/lang: C11, //' init.yml
    breaks dmoj '1.out is missing' rm 1.out
    breaks dmoj 'init.yml:3:' sed -i 's/points: 100/dependencies: [1]/' init.yml
    breaks dmoj 'the checker is missing from init.yml' sed -i 1d init.yml
}

@test "Hydro's layout" {
    local config=testdata/config.yaml
    breaks hydro 'total 61000 ms, but Hydro allows 60000' sed -i s/2s/61s/ $config
    breaks hydro 'is 1024 MiB, but Hydro allows 512' sed -i s/256m/1g/ $config
    breaks hydro 'a score of 0' sed -i s/100/0/ $config
    breaks hydro 'the checker is missing from checker_type' sed -i /checker_type/d $config
    breaks hydro 'Hydro reads no folder' put testdata/more/2.in x
    breaks hydro "'title' is missing" put problem.yaml 'pid: box'
}

@test "CMS's layout" {
    breaks cms 'CMS ignores its source' rm check/checker
    breaks cms 'not a statically linked program' gcc -o check/checker check/checker.c
    breaks cms "'infile' must be" sed -i /infile/d task.yaml
    breaks cms 'total 90, not 100' sed -i s/100/90/ gen/GEN
    breaks cms "'n_input' is 1, but gen/GEN has 2 tests" sed -i 2p gen/GEN
    breaks cms "'n_input' is 2, but gen/GEN has 1 tests" sed -i 's/n_input: 1/n_input: 2/' task.yaml
    breaks cms 'input1.txt would not be used' cp input/input{0,1}.txt
    breaks cms 'put it in quotes' sed -i '1a public_testcases: 0' task.yaml
    breaks cms 'statement.pdf is missing' rm -r statement
}

@test "an answer must fit the judge's output limit" {
    fresh dmoj
    echo 'output_limit_length: 10' >>box/init.yml
    fails layout 'which is over the output limit'
}
