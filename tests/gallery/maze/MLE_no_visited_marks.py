"""Marks no room as visited, so the queue fills with every walk there is, each with its route."""

from collections import deque

n = int(input())
board = [list(map(int, input())) for _ in range(n)]
q = deque([(0, [(0, 0)])])
while q:
    cost, path = q.popleft()
    x, y = path[-1]
    if x == y == n - 1:
        print(cost)
        quit()
    for nx, ny in (x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1):
        if 0 <= nx < n and 0 <= ny < n:
            if board[nx][ny]:
                q.appendleft((cost, path + [(nx, ny)]))
            else:
                q.append((cost + 1, path + [(nx, ny)]))
