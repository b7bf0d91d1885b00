#!/usr/bin/env python3
# Exits with 42 if standard input is a valid test.
import re
import sys

text = sys.stdin.buffer.read()
assert re.fullmatch(rb"[1-9][0-9]*\n", text), "expected one line with an integer"
assert int(text) <= 1000, "expected 1 to 1000"
sys.exit(42)
