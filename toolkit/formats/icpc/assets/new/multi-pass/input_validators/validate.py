#!/usr/bin/env python3
# Exits with 42 if standard input is a valid test.
import re
import sys

match = re.fullmatch(rb"encode\n([1-9][0-9]*)\n", sys.stdin.buffer.read())
assert match, "expected a line with 'encode', and one with an integer"
assert int(match[1]) <= 10**9, "expected 1 to 1000000000"
sys.exit(42)
