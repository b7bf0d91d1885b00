#!/usr/bin/env python3
# Exits with 42 if standard input is a valid answer. This problem's are empty.
import sys

sys.exit(43 if sys.stdin.read() else 42)
