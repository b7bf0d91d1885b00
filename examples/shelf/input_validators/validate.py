import re
import sys

text = sys.stdin.read()
assert re.fullmatch(r"[1-9]\d* [1-9]\d*\n[1-9]\d*( [1-9]\d*)*\n", text), "bad format"
count, shelf, *widths = map(int, text.split())
assert 2 <= count <= 100000 and len(widths) == count, "bad count"
assert max(widths) <= 10**9, "a crate is too wide"
seen = set()
for width in widths:
    if shelf - width in seen:
        sys.exit(42)
    seen.add(width)
sys.exit("no two crates fill the shelf")
