#!/usr/bin/env bats
# Luogu's test data.
load ../../../support/packages

# data LINE...: a config.yml over the tests 1 and 2.
data() { pair p/1.{in,out} 1 && pair p/2.{in,out} 2 && put p/config.yml "$@"; }

@test "Luogu's points are added up, and a checker's share is not accepted" {
    data '1.in: {score: 30, timeLimit: 3000}' '2.out: {score: 70, subtaskId: 1}'
    earns p not2.sh 'WA 30'
    put p/checker.cpp '#include <stdio.h>' 'int main() { fputs("points 0.5 half", stderr); return 7; }'
    earns p right.sh 'WA 50'
    data '1.in: {score: 30}'
    refuses p "a 'score' for only some of the tests"
    data '1.in: {score: 30}' '2.in: {score: 30}' '3.in: {score: 40}'
    refuses p 'settings for 3.in, but there is no such file'
}

@test "a Luogu subtask earns the least of its tests where its points or the user say so" {
    pair p/3.{in,out} 3
    data '1.in: {score: 40}' '2.in: {score: 40}' '3.in: {score: 60, subtaskId: 1}'
    earns p not2.sh 'WA 60'
    earns p not2.sh 'WA 100' --scoring tests
    data '1.in: {score: 20}' '2.in: {score: 20}' '3.in: {score: 60, subtaskId: 1}'
    earns p not2.sh 'WA 80'
    earns p not2.sh 'WA 60' --scoring subtasks
    data '3.in: {subtaskId: 1}'
    earns p not2.sh 'WA 50' --scoring subtasks
    earns p right.sh 'AC 100' --scoring tests
}

@test "Luogu's interactive_lib.cpp is a grader if it holds code, and makes the checker an interactor" {
    data '1.in: {score: 30}' '2.in: {score: 70}'
    put p/interactive_lib.cpp '#include <stdio.h>' 'int f(int);' 'int main() { putchar(f(getchar())); }'
    put f.cpp 'int f(int n) { return n; }'
    judge p f.cpp right.sh
    scores f.cpp 'AC 100'
    scores right.sh 'CE 0'
    put p/interactive_lib.cpp '// nothing'
    put p/checker.cpp '#include <stdio.h>' 'int main(int, char **word) {' \
        'int n = fgetc(fopen(word[1], "r")); printf("%c\n", n); fflush(stdout); return getchar() != n; }'
    earns p not2.sh 'WA 30'
    rm p/config.yml
    earns p right.sh 'AC 100'
}
