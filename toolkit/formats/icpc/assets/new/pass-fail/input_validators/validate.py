#!/usr/bin/env python3
# Exits with 42 if standard input is a valid test. A group of tests may pass a lower limit on n.
import re
import sys

most_n = int(sys.argv[1]) if len(sys.argv) > 1 else 200000


def integers(low, high):
    line = sys.stdin.buffer.readline()
    assert line.endswith(b"\n"), "a line is missing, or does not end"
    words = line[:-1].split(b" ")
    assert all(re.fullmatch(rb"0|[1-9][0-9]*", word) for word in words), "expected integers"
    values = [int(word) for word in words]
    assert all(low <= value <= high for value in values), f"expected {low} to {high}"
    return values


[n] = integers(2, most_n)
assert len(integers(0, 10**9)) == n, "expected n numbers"
assert not sys.stdin.buffer.read(), "the input goes on"
sys.exit(42)
