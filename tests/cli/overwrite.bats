#!/usr/bin/env bats
# No output option destroys an input, and a failed write leaves the earlier file whole.
load ../support/common

setup() {
    enter_test_folder
    cp "$ROOT/tests/cli/golden/results-format-1.json" golden.json
    printf '1 3\nSBT\n0 0\n' >m.in
}

# keeps FILE MESSAGE ARGUMENT...: the command is refused, and FILE is as it was.
keeps() {
    cp "$1" before
    run -2 pushkit "${@:3}"
    contains "$output" "$2"
    cmp "$1" before
}

@test "every option of every command that writes a file refuses to replace a program" {
    echo 'print(1)' >program
    found=0
    for command in $(pushkit --help | awk '/^  [a-z]/ { print $1 }'); do
        for option in $(pushkit "$command" --help | grep -E '=(FILE|PATH) +(Write|The file)' | grep -o -m9 -- '--[a-z-]*='); do
            operands=(.)
            [[ $command == stress ]] && operands=(a b)
            [[ $command == search ]] && operands=()
            keeps program "would overwrite program, which is not" "$command" "${operands[@]}" "${option%=}" program
            found=$((found + 1))
        done
    done
    ((found >= 16))
}

@test "an input is known by its identity, under any name" {
    ln -s m.in soft && ln m.in hard
    for name in m.in ./m.in soft hard; do
        keeps m.in "--html would overwrite $name, which this command reads" show --html "$name" m.in
    done
    keeps m.in "-o would overwrite soft, which this command reads" search --maximize pushes --from m.in -o soft
    keeps m.in "which this command reads" search --maximize pushes --from - -o soft <hard
    touch empty.out
    keeps empty.out "which this command reads" show m.in empty.out --html empty.out
}

@test "a report of one kind is not replaced by another, but is by its own, whatever its name" {
    keeps golden.json "--csv would overwrite golden.json, which is not a CSV report" report other.json --csv golden.json
    touch a.c
    for _ in first again; do
        pushkit report golden.json --json a.c --csv b.py --junit c.json --html d.zip
        pushkit search --maximize pushes --steps 1 -o e.in
        pushkit search --maximize pushes --steps 1 --variant push -o f.in
    done
    cmp a.c golden.json
}

@test "a part is not lost to a forgotten name, while a merge may be made again" {
    jq '.submissions |= .[:2]' golden.json >part1.json
    jq '.submissions |= .[2:]' golden.json >part2.json
    keeps part1.json "would overwrite part1.json, and lose its result for contest/team1/boxes.c" report --json part*.json
    pushkit report --json all.json part*.json
    pushkit report --json all.json part*.json
    cmp all.json golden.json
    pushkit report part1.json --json all.json
    [ "$(jq '.submissions | length' all.json)" = 2 ]
}

@test "two outputs may not meet through a link" {
    mkdir folder && ln -s folder alias && ln -s alias/out link
    run -2 pushkit report golden.json --csv folder/out --junit link
    contains "$output" "both write to"
}

@test "a report goes through a link, which stays one, and keeps the file's mode" {
    mkdir kept && ln -s kept/scores.csv latest.csv
    pushkit report golden.json --csv latest.csv
    chmod 600 kept/scores.csv
    pushkit report golden.json --csv latest.csv
    [ -L latest.csv ]
    [ "$(stat -c %a kept/scores.csv) $(ls -A kept)" = "600 scores.csv" ]
}

@test "a full disk leaves the earlier report whole, behind any kind of link" {
    cat >full.c <<'C'
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>
/* Takes ten bytes of each file under disk/, and no more. */
ssize_t write(int file, const void *bytes, size_t count) {
    char name[40], path[4096] = "";
    sprintf(name, "/proc/self/fd/%d", file);
    if (readlink(name, path, sizeof path - 1) < 0 || !strstr(path, "/disk/"))
        return syscall(SYS_write, file, bytes, count);
    if (lseek(file, 0, SEEK_CUR) == 0) return syscall(SYS_write, file, bytes, 10);
    errno = ENOSPC;
    return -1;
}
C
    gcc -shared -fPIC -o full.so full.c
    mkdir disk
    pushkit report golden.json --csv - >disk/monday.csv
    ln -s monday.csv disk/soft.csv && ln disk/monday.csv disk/hard.csv
    for name in monday soft hard new; do
        cp disk/monday.csv before
        LD_PRELOAD=$PWD/full.so ASAN_OPTIONS=verify_asan_link_order=0 run -2 pushkit report golden.json --csv "disk/$name.csv"
        contains "$output" "disk/$name.csv: cannot write the report: No space left"
        cmp disk/monday.csv before
    done
    [ "$(find disk ! -type d | wc -l)" = 3 ]
}

@test "package replaces no archive or FPS file but its own" {
    python3 -m zipfile -c handed-in.zip m.in
    echo '<?xml version="1.0"?><fps version="1.2" url="elsewhere"><item/></fps>' >theirs.xml
    for file in handed-in.zip theirs.xml; do
        keeps "$file" "which is not a package that pushkit wrote" package . --format plain -o "$file"
    done
}
