#!/usr/bin/env python3
# interact.py INPUT ANSWER FEEDBACK_DIR: talks to the program on the standard streams.
# It exits with 42 if the program is right, and 43 if not.
import os
import re
import sys


def reject(message):
    with open(os.path.join(sys.argv[3], "judgemessage.txt"), "w") as file:
        print(message, file=file)
    os._exit(43)


def reply(word):
    try:
        print(word, flush=True)
    except BrokenPipeError:
        reject("the program stopped reading")


secret = int(open(sys.argv[1]).read())
for _ in range(10):
    line = sys.stdin.buffer.readline(100).strip()
    if not re.fullmatch(rb"[0-9]{1,4}", line):
        reject("expected a guess")
    if int(line) == secret:
        reply("correct")
        if sys.stdin.buffer.read(100).strip():
            reject("the program goes on after the right guess")
        sys.exit(42)
    reply("higher" if secret > int(line) else "lower")
reject(f"ten guesses did not find {secret}")
