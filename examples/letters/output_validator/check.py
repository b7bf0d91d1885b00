"""Sorts the letters of the first pass into the input of the second, and then checks the number."""
import re
import sys
from pathlib import Path

given, answer, feedback = map(Path, sys.argv[1:4])
words = sys.stdin.buffer.read().decode("latin-1").split()


def reject(why):
    (feedback / "judgemessage.txt").write_text(why)
    sys.exit(43)


if given.read_text().startswith("pack"):
    if len(words) != 1 or not re.fullmatch("[a-z]{1,10}", words[0]):
        reject("expected one word of at most 10 letters")
    (feedback / "nextpass.in").write_text(f"open {''.join(sorted(words[0]))}\n")
elif words != answer.read_text().split():
    reject("that is not the number that was packed")
sys.exit(42)
