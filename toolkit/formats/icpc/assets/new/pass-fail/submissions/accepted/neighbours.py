#!/usr/bin/env python3
input()
a = sorted(map(int, input().split()))
print(min(high - low for low, high in zip(a, a[1:])))
