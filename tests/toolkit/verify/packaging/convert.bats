#!/usr/bin/env bats
# An ordinary problem, packaged for other judges: what is carried, and that it judges the same.
load helpers

@test "every format takes a pass-fail problem, and each program's result is shown before and after" {
    kattis echo 'author: A. Setter' 'license: cc by'
    put echo/attachments/tool.py 'pass'
    run -0 pushkit package echo --format all -o out
    [[ $(grep -c 'wrote and verified out/.*/echo\.\(zip\|xml\) (3 tests)' <<<"$output") == 10 ]]
    [[ $(grep -c 'accepted/echo.c  *AC  *AC' <<<"$output") == 10 ]]
    [[ $(grep -c 'wrong_answer/small.c  *WA  *WA' <<<"$output") == 10 ]]
    contains "$output" 'the problem has no statement'
    contains "$output" 'no place for attachments: tool.py'
    contains "$(unzip -p out/icpc-2025/echo.zip echo/problem.yaml)" '- "A. Setter"'
    unzip -l out/hydro/echo.zip echo/additional_file/tool.py
    unzip -l out/polygon/echo.zip solutions/small.c
    unzip -p out/cms/echo.zip echo/statement/statement.pdf | pdftotext - - | grep 'given elsewhere'

    mkdir again && cp -r echo again/
    for format in icpc hydro; do
        pushkit package again/echo --format $format -o again/ -j 1
        cmp {out/$format,again}/echo.zip
    done
}

@test "a judge that compares differently gets our comparison, and one that does not gets none" {
    kattis echo 'validator_flags: float_tolerance 1e-3'
    put_test echo/data/secret/b 20 '20 Yes'
    rm -r echo/submissions
    put near.py 'n = int(input())' 'print(n + 0.0001, "\nYES" * (n == 20))'
    pushkit package echo --format cms -o cms.zip
    [[ $(result_on cms.zip near.py) == 'AC 100' ]]
    put far.py 'n = int(input())' 'print(n + 0.1, "Yes" * (n == 20))'
    [[ $(result_on cms.zip far.py) == 'WA 0' ]]

    pushkit package echo --format domjudge -o domjudge.zip
    contains "$(unzip -p domjudge.zip problem.yaml)" 'validator_flags: float_tolerance 1e-3'
    run -11 unzip -l domjudge.zip 'output_validators/*'
}

@test "a checker is adapted with its flags and headers, even where they differ between tests" {
    kattis echo 'validation: custom'
    put_near_validator echo
    put echo/data/sample/testdata.yaml 'output_validator_flags: "1"'
    put echo/data/secret/testdata.yaml 'output_validator_flags: "2"'
    put_program one.c 'n + 1'
    put_program two.c 'n + 2'
    for format in icpc dmoj hydro fps; do
        pushkit package echo --format $format -o $format/
        [[ $(result_on $format/echo.* one.c) == AC* && $(result_on $format/echo.* two.c) == WA* ]]
    done

    # Hydro would obey the message, and DMOJ's checker may write no file.
    unzip -q hydro/echo.zip -d hydro
    cd hydro/echo/testdata
    gcc -std=c99 -Wall -Werror -o checker checker.c
    put wrong 9
    run -1 ./checker 1.in wrong 1.out
    [[ $output == 'wrong answer score[100] wanted 1' ]]
    run -3 ./checker wrong wrong 1.out
}

@test "a checker in Python is adapted with its modules, and its exception is the jury's fault" {
    kattis echo 'validation: custom'
    put echo/output_validators/v/rule.py 'def fits(got, want): return abs(got - want) < 2'
    put echo/output_validators/v/__main__.py 'import pathlib, sys, rule' \
        'if rule.fits(int(input()), int(open(sys.argv[2]).read())): sys.exit(42)' \
        '(pathlib.Path(sys.argv[3]) / "judgemessage.txt").write_text("too far")' 'sys.exit(43)'
    pushkit package echo --format dmoj -o out.zip
    unzip -q out.zip -d dmoj
    cd dmoj/echo
    put near 2 && put far 7 && put junk x
    run -0 python3 checker.py 1.in near 1.out
    run -1 python3 checker.py 1.in far 1.out
    [[ $output == 'wrong answer too far' ]]
    run -3 python3 checker.py 1.in junk 1.out
    cd ../..
    # Hydro tells a checker's language by its name alone, and would take checker.py for Python 2.
    pushkit package echo --format hydro -o hydro.zip
    unzip -l hydro.zip echo/testdata/checker.py.py3
    run -2 pushkit package echo --format luogu -o luogu.zip
    contains "$output" 'which Luogu does not take'
}

@test "subtasks and a checker's partial scores keep their worth" {
    subtasks echo 'validation: custom score'
    put echo/output_validators/v.c '#include <stdio.h>' '#include <stdlib.h>' \
        'int main(int argc, char **argv) {' \
        '    int want, got; char path[999];' \
        '    if (fscanf(fopen(argv[2], "r"), "%d", &want) != 1) return 1;' \
        '    if (scanf("%9d", &got) != 1 || abs(got - want) > 1) return 43;' \
        '    sprintf(path, "%s/score.txt", argv[3]);' \
        '    fprintf(fopen(path, "w"), "%g\n", (want < 10 ? 25 : 75) * (got == want ? 1 : 0.1));' \
        '    return 42;' '}'
    put_program near.c 'n + (n == 30)'
    [[ $(result_on echo near.c) == *' 32.5' ]]
    for format in icpc icpc-2025 domjudge dmoj hydro cms; do
        flags=(--format "$format" -o "$format/")
        [[ $format != domjudge ]] || flags+=(--domjudge-scoring)
        run -0 pushkit package echo "${flags[@]}"
        [[ $output =~ small.c\ +[A-Z]+\ 25\ +[A-Z]+\ 25 ]]
        [[ $(result_on $format/echo.zip near.c) == *' 32.5' ]]
    done
    pushkit package dmoj/echo.zip --format hydro -o again.zip
    [[ $(result_on again.zip near.c) == *' 32.5' ]]
    run -2 pushkit package echo --format polygon -o out.zip
    contains "$output" "only if each has whole points of its own, and not in a subtask such as 'g2'"
    rm echo/data/secret/g2/a.*
    pushkit package echo --format polygon -o out.zip
    [[ $(result_on out.zip near.c) == *' 32.5' ]]
    run -2 pushkit package echo --format fps -o out.xml
    contains "$output" "may give part of a test's points, and on HUSTOJ that earns nothing"
}

@test "tests with equal shares stay so, even where points must be whole" {
    for n in 4 20 30; do put_test tests/$n $n; done
    put_program small.c 'n > 10 ? 0 : n'
    for format in cms hydro fps; do
        pushkit package tests --scoring tests --format $format -o $format/
        [[ $(result_on $format/tests.* small.c) == 'WA 33.333' ]]
    done
    run -2 pushkit package tests --scoring tests --format luogu -o luogu.zip
    contains "$output" 'the points are rounded to total 100: 4 33, 20 34, 30 33'
}

@test "CMS takes points that gen/GEN cannot hold" {
    subtasks echo
    sed -i 's/25/12.5/g' echo/data/secret/g1/testdata.yaml
    run -0 pushkit package echo --format cms -o cms.zip
    [[ $output =~ echo.c\ +AC\ 87.5\ +AC\ 87.5 && $output =~ small.c\ +[A-Z]+\ 12.5\ +[A-Z]+\ 12.5 ]]
    contains "$output" 'It needs a CMS later than 1.5'
}

@test "a validator is adapted to the judge's exit status" {
    kattis echo
    put echo/data/testdata.yaml 'input_validator_flags: "50"'
    put echo/input_validators/v.c '#include <stdio.h>' '#include <stdlib.h>' \
        'int main(int argc, char **argv) { int n; return scanf("%d", &n) == 1 && n <= atoi(argv[1]) ? 42 : 43; }'
    pushkit package echo --format dmoj -o out.zip
    unzip -q out.zip -d dmoj
    gcc -o validator dmoj/echo/validator.c
    run -0 ./validator 1 1 <<<50
    run -3 ./validator 1 1 <<<51
}

@test "Kattis derives the time limit that the source states" {
    kattis echo
    put echo/domjudge-problem.ini 'timelimit = 2'
    rm echo/.timelimit
    pushkit package echo --format icpc -o out.zip
    contains "$(unzip -p out.zip echo/problem.yaml)" 'time_multiplier: 1'
    unzip -p out.zip echo/submissions/accepted/pushkit_time_limit.c >paced.c
    grep -x '#define PK_PACE_MS 1750' paced.c
    gcc -o paced paced.c
    [[ $(./paced <echo/data/secret/b.in) == 20 ]]
}

@test "an output that Hydro's checker rejects with points stays rejected without the points" {
    put echo/problem.yaml 'title: Echo'
    put_test echo/testdata/1 4
    put echo/testdata/config.yaml 'checker_type: kattis' 'checker: check.c' \
        'subtasks: [{score: 100, cases: [{input: 1.in, output: 1.ans}]}]'
    put echo/testdata/check.c '#include <stdio.h>' 'int main(int argc, char **argv) {' \
        '    int got; char path[999];' '    if (scanf("%9d", &got) != 1) return 43;' \
        '    sprintf(path, "%s/score.txt", argv[3]);' \
        '    return got == 4 ? 42 : (fputs("30", fopen(path, "w")), 43);' '}'
    put_program other.c 'n + 1'
    pushkit package echo --format dmoj -o dmoj.zip
    [[ $(result_on dmoj.zip other.c) == *' 30' ]]
    pushkit package echo --format domjudge --pass-fail -o domjudge.zip
    [[ $(result_on domjudge.zip other.c) == 'WA 0' ]]
}

@test "Hydro's checkers that find their files by name, or write their points, are adapted" {
    put echo/problem.yaml 'title: Echo'
    put_test echo/testdata/1 4
    put echo/testdata/syzoj.c '#include <stdio.h>' 'int main(void) {' '    int got, want;' \
        '    if (fscanf(fopen("answer", "r"), "%d", &want) != 1 || !freopen("user_out", "r", stdin)) return 1;' \
        '    if (scanf("%9d", &got) == 1) puts(got == want ? "100" : "33");' '}'
    put echo/testdata/lemon.py 'import sys' 'got, want = (open(name, "rb").read() for name in sys.argv[2:4])' \
        'open(sys.argv[5], "w").write(sys.argv[4] if got == want else str(int(sys.argv[4]) / 3))'
    put_program other.c 'n + 1'
    for checker in syzoj.c lemon.py; do
        put echo/testdata/config.yaml "checker_type: ${checker%.*}" "checker: {file: $checker, lang: ${checker#*.}}" \
            'subtasks: [{score: 50, cases: [{input: 1.in, output: 1.ans}]}]'
        pushkit package echo --format dmoj -o dmoj.zip
        [[ $(result_on dmoj.zip other.c) == *' 16' ]]
    done
}

@test "a package of ours is packaged again, with its adapter inside the new one" {
    kattis echo 'validation: custom' 'validator_flags: "1"'
    put_near_validator echo
    put_program one.c 'n + 1' && put_program two.c 'n + 2'
    for _ in c python; do
        last=./echo
        for format in dmoj domjudge hydro; do
            pushkit package $last --format $format --pass-fail -o $format.zip
            last=$format.zip
        done
        [[ $(result_on hydro.zip one.c) == AC* && $(result_on hydro.zip two.c) == WA* ]]
        rm -r echo/output_validators
        put echo/output_validators/v.py 'import sys' \
            'sys.exit(42 if abs(int(input()) - int(open(sys.argv[2]).read())) <= int(sys.argv[4]) else 43)'
    done
}

@test "a wrong program stays in its folder from one ICPC format to another" {
    pushkit new gap --type pass-fail
    run -0 pushkit package gap --format domjudge -o gap.zip
    contains "$(unzip -Z1 gap.zip)" submissions/wrong_answer/distinct.cpp
}
