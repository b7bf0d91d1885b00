#!/usr/bin/env python3
# gen.py SEED MOST: asks to encode a random number from 1 to MOST.
import random
import sys

seed, most = map(int, sys.argv[1:])
random.seed(seed)
print("encode")
print(random.randint(1, most))
