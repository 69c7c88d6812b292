"""A breadth-first search in which white rooms jump the queue."""

from collections import deque

side = int(input())
rooms = [input() for _ in range(side)]
cost = {(0, 0): 0}
queue = deque(cost)
while queue:
    row, column = here = queue.popleft()
    for r, c in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
        if 0 <= r < side and 0 <= c < side and (r, c) not in cost:
            is_black = rooms[r][c] == "0"
            cost[r, c] = cost[here] + is_black
            (queue.append if is_black else queue.appendleft)((r, c))
print(cost[side - 1, side - 1])
exit()
