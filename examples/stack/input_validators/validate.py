# Its argument, from the group's testdata.yaml, is the most rows that a test may have.
import re
import sys

text = sys.stdin.read()
sys.exit(42 if re.fullmatch(r"[1-9]\d*\n", text) and int(text) <= int(sys.argv[1]) else 43)
