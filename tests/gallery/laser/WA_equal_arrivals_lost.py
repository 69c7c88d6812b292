"""Keeps one cost to a cell, and drops a beam that arrives as cheaply in another direction."""

from heapq import heappop, heappush

w, h, *board = open(0).read().split()
w, h = int(w), int(h)
start, end = [(i, j) for i in range(h) for j in range(w) if board[i][j] == "C"]
dist = {start: -1}
heap = [(-1, start, -1)]
while heap:
    cost, (x, y), heading = heappop(heap)
    for d, (nx, ny) in enumerate([(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]):
        if 0 <= nx < h and 0 <= ny < w and board[nx][ny] != "*":
            if cost + (d != heading) < dist.get((nx, ny), 1e9):
                dist[nx, ny] = cost + (d != heading)
                heappush(heap, (dist[nx, ny], (nx, ny), d))
print(dist[end])
