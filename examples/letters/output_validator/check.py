"""Sorts the letters of the first pass into the input of the second, and then checks the number."""
import re
import sys
from pathlib import Path

action, word = Path(sys.argv[1]).read_text().split()
feedback = Path(sys.argv[3])
words = sys.stdin.buffer.read().decode("latin-1").split()


def reject(why):
    (feedback / "judgemessage.txt").write_text(why)
    sys.exit(43)


if action == "pack":
    if len(words) != 1 or not re.fullmatch("[a-z]{1,10}", words[0]):
        reject("expected one word of at most 10 letters")
    (feedback / "number").write_text(word)
    (feedback / "nextpass.in").write_text(f"open {''.join(sorted(words[0]))}\n")
elif words != [(feedback / "number").read_text()]:
    reject("that is not the number that was packed")
sys.exit(42)
