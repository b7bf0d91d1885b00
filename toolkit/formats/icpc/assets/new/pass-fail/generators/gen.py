#!/usr/bin/env python3
# gen.py SEED N MOST: prints N random numbers from 0 to MOST.
import random
import sys

seed, n, most = map(int, sys.argv[1:])
random.seed(seed)
print(n)
print(*(random.randint(0, most) for _ in range(n)))
