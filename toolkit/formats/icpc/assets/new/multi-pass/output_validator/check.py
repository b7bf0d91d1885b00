#!/usr/bin/env python3
# check.py INPUT ANSWER FEEDBACK_DIR <OUTPUT: checks one pass. It exits with 42 if the output is
# right, and 43 if not. Writing nextpass.in asks for another pass, with that input.
import os
import re
import sys


def feedback(name):
    return os.path.join(sys.argv[3], name)


def write(name, text):
    with open(feedback(name), "w") as file:
        print(text, file=file)


def reject(message):
    write("judgemessage.txt", message)
    sys.exit(43)


task, given = open(sys.argv[1]).read().split()
output = sys.stdin.buffer.read().strip()
if task == "encode":
    if not re.fullmatch(rb"[a-z]{1,7}", output):
        reject("expected a word of one to seven letters")
    write("number.txt", given)
    write("nextpass.in", "decode\n" + output.decode())
else:
    number = open(feedback("number.txt")).read().strip()
    if output != number.encode():
        reject(f"expected {number}")
sys.exit(42)
