#!/bin/sh
# pushkit wrote this. It runs testlib's interactor, then its checker on what the interactor wrote,
# and replies as the ICPC format asks: run INPUT ANSWER FEEDBACK
here=$(dirname "$0")
output=$3/interactor.out
message=$3/judgemessage.txt
trap '' PIPE
"$here/interactor" "$1" "$output" "$2" 2>"$message" &&
    "$here/checker" "$1" "$output" "$2" </dev/null >/dev/null 2>"$message"
status=$?
rm -f "$output"
case $status in
0) exit 42 ;;
1 | 2 | 4 | 8) exit 43 ;;
*) exit 1 ;;
esac
