"""Steps from red to green, but not from green to red."""

import sys
import threading


def main():
    n = int(input())
    board = [input() for _ in range(n)]

    def dfs(x, y):
        visited[x][y] = True
        for nx, ny in (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1):
            if 0 <= nx < n and 0 <= ny < n and not visited[nx][ny]:
                if board[x][y] + board[nx][ny] in alike:
                    dfs(nx, ny)

    for alike in ("RR", "GG", "BB"), ("RR", "GG", "BB", "RG"):  # 적록색약이 아닐 때, 맞을 때
        visited = [[False] * n for _ in range(n)]
        count = 0
        for i in range(n):
            for j in range(n):
                if not visited[i][j]:
                    dfs(i, j)
                    count += 1
        print(count, end=" ")


sys.setrecursionlimit(10**6)
threading.stack_size(1 << 26)
threading.Thread(target=main).start()
