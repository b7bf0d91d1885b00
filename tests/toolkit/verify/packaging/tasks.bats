#!/usr/bin/env bats
# Tasks other than a plain batch, packaged for other judges: interactors, managers, graders, passes
# and outputs. `package` judges the jury's programs on both sides, and prints both results.
load helpers

# same FOLDER FORMAT [FLAG...]: it is written, and of the jury's programs only the wrong one fails.
same() {
    run -0 pushkit package "$1" --format "$2" -o "$2/" "${@:3}"
    [[ $output =~ (echo|solution)\.[a-z]+\ +AC(\ 100)?\ +AC && $output =~ small\.[a-z]+\ +WA[\ 0-9]+WA ]]
    [[ $output != *'differs: a program'* ]]
}

# refused FOLDER FORMAT TEXT
refused() {
    run -2 pushkit package "$1" --format "$2" -o refused/
    contains "$output" "$3"
}

# cms_task FOLDER [LINE...]: two tests, and more lines of task.yaml.
cms_task() {
    put "$1/task.yaml" "name: $1" 'title: Echo' 'time_limit: 1' 'memory_limit: 256' 'n_input: 2' "${@:2}"
    put "$1/statement/statement.pdf" '%PDF-1.4' # so that none is typeset
    put "$1/input/input0.txt" 4 && put "$1/output/output0.txt" 4
    put "$1/input/input1.txt" 20 && put "$1/output/output1.txt" 20
}

# put_functions FOLDER EXTENSION [LINE]: the jury's programs, for a grader that calls echo().
put_functions() {
    put "$1/sol/solution.$2" "${3-}" 'int echo(int n) { return n; }'
    put "$1/sol/small.$2" "${3-}" 'int echo(int n) { return n > 10 ? 0 : n; }'
}

# polygon_task FOLDER JUDGING_ATTRIBUTES ASSETS
polygon_task() {
    put "$1/tests/01" 20 && put "$1/tests/01.a" 20
    put_program "$1/echo.c" n && put_program "$1/small.c" 'n > 10 ? 0 : n'
    put "$1/problem.xml" "<problem short-name=\"echo\"><judging $2><testset name=\"tests\">" \
        '<time-limit>1000</time-limit><memory-limit>268435456</memory-limit><test-count>1</test-count>' \
        '<input-path-pattern>tests/%02d</input-path-pattern><answer-path-pattern>tests/%02d.a</answer-path-pattern>' \
        '<tests><test method="manual"/></tests></testset></judging><assets>' \
        '<checker type="testlib"><source path="check.cpp" type="cpp.g++17"/></checker>' "$3" '<solutions>' \
        '<solution tag="main"><source path="echo.c" type="c.gcc"/></solution>' \
        '<solution tag="wrong-answer"><source path="small.c" type="c.gcc"/></solution>' \
        '</solutions></assets></problem>'
}

@test "an interactor goes to every judge, with the answers built in where the judge passes none" {
    kattis echo 'validation: custom interactive'
    put echo/problem_statement/problem.en.pdf '%PDF-1.4'
    put_test echo/data/secret/b 19 20
    put echo/output_validators/talk.c '#include <stdio.h>' 'int main(int argc, char **argv) {' \
        '    int n, got;' '    if (fscanf(fopen(argv[2], "r"), "%d", &n) != 1) return 1;' \
        '    printf("%d\n", n), fflush(stdout);' \
        '    return scanf("%9d", &got) == 1 && got == n ? 42 : 43;' '}'
    for format in hydro luogu cms plain; do same echo $format; done
    unzip -l luogu/echo.zip interactive_lib.cpp
    put_program twenty.c 'n == 19 ? 0 : n'
    [[ $(result_on cms/echo.zip twenty.c) == 'AC 100' ]]
    refused echo fps "HUSTOJ never ends an interactive program's input"
    same echo fps --allow-differences
}

@test "an interactor in Python becomes CMS's manager, and a manager an interactor" {
    kattis echo 'validation: custom interactive'
    put echo/problem_statement/problem.en.pdf '%PDF-1.4'
    put_test echo/data/secret/b 19 20
    put echo/output_validators/talk.py 'import sys' 'n = open(sys.argv[2]).read().strip()' \
        'print(n, flush=True)' 'sys.exit(42 if input() == n else 43)'
    same echo cms

    cms_task talk
    put_program talk/sol/solution.c n && put_program talk/sol/small.c 'n > 10 ? 0 : n'
    put talk/check/manager.py 'import sys' 'n = open("input.txt").read()' \
        'with open(sys.argv[2], "w") as to: to.write(n)' \
        'if open(sys.argv[1]).read() == n: print(1.0)' 'else: print(0.0)'
    same talk dmoj

    # A submission that has ended already is wrong, and does not make the jury fail.
    unzip -q dmoj/talk.zip -d dmoj
    exec {gone}> >(:)
    wait $!
    run -1 bash -c "cd dmoj/talk && python3 interactor.py 1.in /dev/null 1.out </dev/null >&$gone"
}

@test "a manager and its stub go to judges that name no pipes" {
    cms_task echo 'num_processes: 1'
    put_functions echo c
    # Both use the pipes the other way round, as older ones do.
    put echo/sol/stub.c '#include <stdio.h>' 'int echo(int), ready;' \
        '__attribute__((constructor)) static void prepare(void) { ready++; }' \
        'int main(int argc, char **argv) {' '    FILE *from = fopen(argv[2], "r"), *to = fopen(argv[1], "w");' \
        '    int n; puts("noise");' '    return ready != 1 || fscanf(from, "%d", &n) != 1 || fprintf(to, "%d\n", echo(n)) < 0;' '}'
    put echo/check/manager.c '#include <stdio.h>' 'int main(int argc, char **argv) {' \
        '    int n, got, right = fscanf(fopen("input.txt", "r"), "%d", &n);' \
        '    for (int i = 1; i < argc; i += 2) {' '        FILE *to = fopen(argv[i], "w"), *from = fopen(argv[i + 1], "r");' \
        '        fprintf(to, "%d", n), fclose(to);' '        right &= fscanf(from, "%9d", &got) == 1 && got == n;' '    }' \
        '    if (right) puts("1"); else puts("0");' '}'
    same echo hydro
    contains "$(unzip -p hydro/echo.zip echo/testdata/config.yaml)" 'type: interactive'
    refused echo dmoj 'DMOJ runs no interactor where submissions have a grader'

    sed -i 's/num_processes: 1/num_processes: 2/' echo/task.yaml
    refused echo dmoj 'a manager talks to several processes'
    refused echo hydro "for all of a submission's processes together here, and for each on Hydro"
    contains "$output" 'These formats can: cms.'
    same echo hydro --allow-differences
    contains "$(unzip -p hydro/echo.zip echo/testdata/config.yaml)" 'type: communication'

    sed -i 's/puts("0")/puts("0.5")/' echo/check/manager.c
    refused echo hydro 'which Hydro rounds down to a whole number'
}

@test "a grader keeps its header and its macros, and its files become the standard streams" {
    cms_task echo
    put echo/sol/echo.h 'struct unguarded { int n; };' 'int echo(int n);'
    put_functions echo c '#include "echo.h"'
    put echo/sol/grader.c '#include <stdio.h>' '#include "echo.h"' 'int main(void) {' '    int n; puts("noise");' \
        '#ifdef EVAL' '    FILE *out = fopen("output.txt", "w");' '    if (!freopen("input.txt", "r", stdin)) return 1;' '#endif' \
        '    return scanf("%d", &n) != 1 || fprintf(out, "%d\n", echo(n)) < 0;' '}'
    put_program whole.cpp n
    for format in dmoj icpc-2025; do
        same echo $format
        [[ $(result_on $format/echo.zip whole.cpp) == CE* ]]
    done
    refused echo icpc 'a language without a grader is refused here, and judged on Kattis'
    refused echo fps 'HUSTOJ makes one file of a submission and its grader'
    refused echo polygon 'VNOJ and the other importers pass over those'
    put echo/sol/grader.pas 'begin end.'
    refused echo dmoj 'the grader for pascal is left out'
    contains "$output" 'These formats can: cms.'
}

@test "the files of include/ are a grader on other judges, where the problem lists its languages" {
    kattis echo
    put echo/problem.yaml 'problem_format_version: 2025-09' 'name: Echo' 'limits: {time_limit: 1, memory: 256}' 'languages: [c]'
    put echo/include/c/echo.h 'int echo(int n);'
    put_program echo/include/c/main.c 'echo(n)'
    sed -i '1i #include "echo.h"' echo/include/c/main.c
    put echo/submissions/accepted/echo.c '#include "echo.h"' 'int echo(int n) { return n; }'
    put echo/submissions/wrong_answer/small.c 'int echo(int n) { return n % 10; }'
    same echo dmoj
    sed -i '/^languages/d' echo/problem.yaml
    refused echo dmoj 'a language without a grader is judged here, and refused on DMOJ'
}

@test "on Luogu a grader's checker gives it the input" {
    cms_task echo 'infile: ""' 'outfile: ""'
    put_functions echo cpp
    put_program echo/sol/grader.cpp 'echo(n)'
    sed -i '1i int echo(int);' echo/sol/grader.cpp
    same echo luogu
    same echo fps --allow-differences
    same echo polygon --allow-differences
}

@test "a grader in Python goes to Hydro, whose script makes a zip of it and the submission" {
    cms_task echo 'infile: ""' 'outfile: ""'
    put echo/sol/grader.py 'from echo import echo' 'print(echo(int(input())))'
    put echo/sol/solution.py 'def echo(n): return n'
    put echo/sol/small.py 'def echo(n): return n % 10'
    same echo hydro
    put whole.py 'print(input())'
    [[ $(result_on hydro/echo.zip whole.py) == 'RE 0' ]]
}

@test "DMOJ's header still goes before a submission, whose main is still set aside" {
    put echo/init.yml 'signature_grader: {entry: entry.c, header: echo.h}' \
        'test_cases: [{in: 1.in, out: 1.ans, points: 100}]'
    put_test echo/1 20
    put echo/echo.h '#define SAME(n) n' 'int echo(int n);'
    put_program echo/entry.c 'echo(n)'
    sed -i '1i #include "echo.h"' echo/entry.c
    put echo/submissions/accepted/echo.c 'int echo(int n) { return SAME(n); }' 'int main(void) { return 1; }'
    put echo/submissions/wrong_answer/small.c 'int echo(int n) { return 0; }'
    for format in dmoj hydro; do same echo $format; done
    refused echo cms 'the grader puts text around each submission, and CMS only links the two'
}

@test "Polygon's checker still runs after its interactor" {
    polygon_task echo '' '<interactor><source path="talk.cpp" type="cpp.g++17"/></interactor>'
    put echo/talk.cpp '#include <stdio.h>' 'int n, FAULT = 3;' 'int main(int, char **argv) {' \
        '    if (fscanf(fopen(argv[1], "r"), "%d", &n) != 1) return FAULT;' \
        '    printf("%d\n", n), fflush(stdout);' \
        '    if (scanf("%9d", &n) != 1) return 2;' '    fprintf(fopen(argv[2], "w"), "%d\n", n);' '}'
    put echo/check.cpp '#include <stdio.h>' '#include <stdlib.h>' '#define FAULT 3' 'int n, want;' 'int main(int, char **argv) {' \
        '    if (fscanf(fopen(argv[3], "r"), "%d", &want) != 1) exit(FAULT);' \
        '    exit(fscanf(fopen(argv[2], "r"), "%d", &n) != 1 || n != want);' '}'
    for format in domjudge dmoj; do same echo $format; done
}

@test "passes keep the checker's files, which Hydro does not show to a submission" {
    kattis echo 'validation: custom multi-pass'
    put echo/output_validators/v.c '#include <stdio.h>' 'static FILE *in(char *folder, const char *name, const char *mode) {' \
        '    char path[999];' '    return sprintf(path, "%s/%s", folder, name), fopen(path, mode);' '}' \
        'int main(int argc, char **argv) {' '    int got, want;' '    FILE *kept = in(argv[3], "secret", "r");' \
        '    if (scanf("%9d", &got) != 1) return 43;' \
        '    if (kept) return fscanf(kept, "hidden %d", &want) == 1 && got == want ? 42 : 43;' \
        '    if (fscanf(fopen(argv[2], "r"), "%d", &want) != 1) return 1;' \
        '    fprintf(in(argv[3], "secret", "w"), "hidden %d", want + 1);' \
        '    fprintf(in(argv[3], "nextpass.in", "w"), "%d\n", want + 1);' '    return 42;' '}'
    same echo hydro
    unzip -q hydro/echo.zip -d hydro
    (cd hydro/echo/testdata && gcc -o checker checker.c && ./checker 1.in 1.out 1.out && [[ $(<nextpass.in) == 2 ]])
    run -1 grep hidden hydro/echo/testdata/state.txt
    refused echo dmoj 'a submission runs in several passes'

    rm echo/output_validators/v.c
    put echo/output_validators/v.py 'import os, sys' 'kept, want = sys.argv[3] + "/secret", int(open(sys.argv[2]).read())' \
        'if os.path.exists(kept): sys.exit(42 if input() == open(kept).read() else 43)' \
        'files = [open(name, "w") for name in (kept, sys.argv[3] + "/nextpass.in")]' \
        'for file in files: file.write(str(want + 1))' 'sys.exit(42)'
    same echo hydro
}

@test "Polygon's two runs become passes" {
    polygon_task echo 'run-count="2"' ''
    put echo/check.cpp '#include <stdio.h>' 'int main(int, char **argv) {' '    int n, got;' \
        '    if (fscanf(fopen(argv[1], "r"), "%d", &n) != 1 || fscanf(fopen(argv[2], "r"), "%9d", &got) != 1) return 2;' \
        '    return n == 20 ? puts("30") < 0 : got != 30;' '}'
    same echo domjudge
    refused echo polygon 'the other importers run a submission once'
}

@test "Polygon's two runs keep their interactor, in the first or in both" {
    local talk='<source path="talk.cpp" type="cpp.g++17"/>'
    put echo/talk.cpp '#include <stdio.h>' 'int main(int, char **argv) {' '    int n, got;' \
        '    if (fscanf(fopen(argv[1], "r"), "%d", &n) != 1) return 3;' '    printf("%d\n", n / 4), fflush(stdout);' \
        '    if (scanf("%9d", &got) != 1) return 2;' '    fprintf(fopen(argv[2], "w"), "%d\n", got * 16);' '}'
    for runs in '80 ' '320 <runs><run>1</run><run>2</run></runs>'; do
        polygon_task echo 'run-count="2"' "<interactor>$talk${runs#* }</interactor>"
        put echo/check.cpp '#include <stdio.h>' 'int main(int, char **argv) {' '    int n;' \
            "    return fscanf(fopen(argv[2], \"r\"), \"%9d\", &n) != 1 || n != ${runs%% *};" '}'
        same echo hydro
    done
}

@test "Hydro's checker is told its pass on another judge too" {
    put echo/problem.yaml 'title: Echo'
    put_test echo/testdata/1 4
    put_program echo/submissions/accepted/echo.c n
    put_program echo/submissions/wrong_answer/small.c 'n > 10 ? 0 : n'
    put echo/testdata/config.yaml 'checker_type: testlib' 'checker: check.c' 'multi_pass: 3' \
        'subtasks: [{score: 100, cases: [{input: 1.in, output: 1.ans}]}]'
    put echo/testdata/check.c '#include <stdio.h>' '#include <stdlib.h>' 'int main(int argc, char **argv) {' \
        '    int got, pass = atoi(getenv("HYDRO_MULTI_PASS"));' \
        '    if (fscanf(fopen(argv[2], "r"), "%9d", &got) != 1 || got != 4 * pass) return fputs("wrong answer ", stderr), 1;' \
        '    if (pass < 3) fprintf(fopen("nextpass.in", "w"), "%d\n", got + 4);' '    return fputs("ok ", stderr) < 0;' '}'
    same echo hydro
    same echo domjudge --domjudge-scoring
}

@test "Hydro takes an output-only task, and the outputs under their names" {
    cms_task echo 'output_only: true'
    pushkit package echo --format hydro -o hydro.zip
    unzip -l hydro.zip echo/additional_file/1.in
    put handed/output_000.txt 5 && put handed/output_001.txt 20
    pushkit judge hydro.zip --outputs handed --json results.json
    [[ $(jq -c '[.submissions[0].tests[].verdict]' results.json) == '["WA","AC"]' ]]
    refused echo dmoj 'These formats can: hydro, cms.'
    cms_task streams 'output_only: true' 'infile: ""' 'outfile: ""'
    pushkit package streams --format icpc-2025 -o icpc.zip
    unzip -p icpc.zip streams/problem.yaml | grep -x 'type: .*submit-answer.*'
}

@test "2025-09 takes the arguments and files that a test gives the program" {
    put p/problem.yaml 'problem_format_version: 2025-09' 'name: P' 'limits: {time_limit: 5}'
    put p/data/secret/1.in 0 && put p/data/secret/1.ans 'a b 7'
    put p/data/secret/1.yaml 'args: [a b, art/seven]' && put p/data/secret/1.files/art/seven 7
    put p/submissions/accepted/show.c '#include <stdio.h>' \
        'int main(int n, char **w) { printf("%s %c", w[1], fgetc(fopen(w[2], "r"))); }'
    run -0 pushkit package p --format icpc-2025 -o out.zip
    [[ $output =~ show.c\ +AC\ +AC ]]
    refused p dmoj 'These formats can: icpc-2025.'
}
