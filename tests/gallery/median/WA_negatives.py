"""Undoes the lower heap's negation with abs, which loses the sign of negatives."""

import heapq
import sys

lower, upper, medians = [], [], []
for value in map(int, sys.stdin.read().split()[1:]):
    if len(lower) == len(upper):
        heapq.heappush(lower, -heapq.heappushpop(upper, value))
    else:
        heapq.heappush(upper, -heapq.heappushpop(lower, -value))
    medians.append(abs(lower[0]))
print(*medians, sep="\n")
