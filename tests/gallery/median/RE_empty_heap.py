"""Looks at the top of the upper heap while that is still empty."""

import heapq
import sys

lower, upper = [], []
for value in map(int, sys.stdin.read().split()[1:]):
    if len(lower) == len(upper):
        heapq.heappush(lower, -value)
    else:
        heapq.heappush(upper, value)
    if -lower[0] > upper[0]:
        heapq.heappush(lower, -heapq.heapreplace(upper, -heapq.heappop(lower)))
    print(-lower[0])
