"""Reads the number of stacks and the peak, and prints what the submission finds."""
import sys

from peak import find_peak

count, peak = map(int, input().split())
calls = 0


def height(stack):
    global calls
    calls += 1
    if not 0 <= stack < count or calls > 40:
        print("too many calls, or no such stack")
        sys.exit()
    return count - abs(stack - peak)


print(find_peak(count, height))
