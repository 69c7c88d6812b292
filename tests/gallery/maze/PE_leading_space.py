"""Has the right answer, but prints a space before it."""

import heapq

side = int(input())
rooms = [input() for _ in range(side)]
unseen = {(row, column) for row in range(side) for column in range(side)} - {(0, 0)}
queue = [(0, 0, 0)]
while queue[0][1:] != (side - 1, side - 1):
    cost, row, column = heapq.heappop(queue)
    for r, c in unseen & {
        (row - 1, column),
        (row + 1, column),
        (row, column - 1),
        (row, column + 1),
    }:
        unseen.remove((r, c))
        heapq.heappush(queue, (cost + (rooms[r][c] == "0"), r, c))
print("", queue[0][0])
