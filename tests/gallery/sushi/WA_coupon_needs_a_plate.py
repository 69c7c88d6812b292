"""Honours the coupon only if its kind is on the belt."""

import sys
from collections import Counter

n, d, k, c, *belt = map(int, sys.stdin.buffer.read().split())
eaten = Counter(belt[:k])
if c in belt:
    eaten[c] += 1
answer = 0
for i in range(n):
    answer = max(answer, len(eaten))
    eaten[belt[(i + k) % n]] += 1
    eaten[belt[i]] -= 1
    if eaten[belt[i]] == 0:
        del eaten[belt[i]]
sys.stdout.write(str(answer))
