#!/usr/bin/env python3
# gen.py SEED MOST: prints a random number from 1 to MOST.
import random
import sys

seed, most = map(int, sys.argv[1:])
random.seed(seed)
print(random.randint(1, most))
