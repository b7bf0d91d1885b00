#!/usr/bin/env python3
# check.py INPUT ANSWER FEEDBACK_DIR <OUTPUT: exits with 42 if the output is right, and 43 if not.
import os
import re
import sys


def reject(message):
    with open(os.path.join(sys.argv[3], "judgemessage.txt"), "w") as file:
        print(message, file=file)
    sys.exit(43)


numbers = [int(word) for word in open(sys.argv[1]).read().split()[1:]]
best = [int(word) for word in open(sys.argv[2]).read().split()]

words = sys.stdin.buffer.read().split()
if len(words) != 2 or not all(re.fullmatch(rb"[0-9]{1,10}", word) for word in words):
    reject("expected two numbers")
a, b = map(int, words)
if a not in numbers or numbers.count(b) < 1 + (a == b):
    reject(f"{a} and {b} are not two of the numbers")
assert abs(a - b) >= abs(best[0] - best[1]), "the output is better than the jury's answer"
if abs(a - b) > abs(best[0] - best[1]):
    reject(f"{best[0]} and {best[1]} are closer than {a} and {b}")
sys.exit(42)
