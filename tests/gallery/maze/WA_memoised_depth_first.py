"""Remembers a room's cost to the goal, though that depended on which rooms the route had used."""

import sys

sys.setrecursionlimit(10000)
side = int(input())
rooms = [input() for _ in range(side)]
known = {(side - 1, side - 1): 0}


def cost_from(row, column):
    if (row, column) not in known:
        known[row, column] = best = side * side
        for r, c in (row - 1, column), (row, column - 1), (row + 1, column), (row, column + 1):
            if 0 <= r < side and 0 <= c < side:
                best = min(best, cost_from(r, c) + (rooms[r][c] == "0"))
        known[row, column] = best
    return known[row, column]


print(cost_from(0, 0))
