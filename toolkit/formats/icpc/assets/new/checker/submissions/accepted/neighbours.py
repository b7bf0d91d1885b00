#!/usr/bin/env python3
input()
a = sorted(map(int, input().split()), reverse=True)
print(*min(zip(a, a[1:]), key=lambda pair: pair[0] - pair[1]))
