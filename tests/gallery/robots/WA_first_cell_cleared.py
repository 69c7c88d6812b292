"""Clears the cell where a robot began after each of its walks, whoever stands there now."""

import sys

input = sys.stdin.readline
dx, dy = [0, 1, 0, -1], [1, 0, -1, 0]

a, b = map(int, input().split())
n, m = map(int, input().split())
board = [[0] * (b + 1) for _ in range(a + 1)]
robots, first = {}, {}
for i in range(1, n + 1):
    x, y, d = input().split()
    robots[i] = first[i] = int(x), int(y), "NESW".index(d)
    board[int(x)][int(y)] = i

for _ in range(m):
    i, order, count = input().split()
    i, count = int(i), int(count)
    x, y, d = robots[i]
    if order == "F":
        board[x][y] = 0
        for _ in range(count):
            x, y = x + dx[d], y + dy[d]
            if not (1 <= x <= a and 1 <= y <= b):
                print(f"Robot {i} crashes into the wall")
                exit()
            if board[x][y]:
                print(f"Robot {i} crashes into robot {board[x][y]}")
                sys.exit(0)
        board[first[i][0]][first[i][1]] = 0
        board[x][y] = i
    else:
        d = (d + (count if order == "R" else -count)) % 4
    robots[i] = x, y, d
print("OK")
