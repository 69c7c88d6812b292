"""Deals the values to the two heaps in turn, and never exchanges their tops."""

import heapq

heaps = [], []
for i in range(int(input())):
    heapq.heappush(heaps[i % 2], int(input()) * (1 if i % 2 else -1))
    print(-heaps[0][0])
