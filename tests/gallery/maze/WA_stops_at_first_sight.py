"""Relaxes costs with a plain queue, but stops when the goal first leaves it."""

side = int(input())
rooms = [input() for _ in range(side)]
costs = {(0, 0): 0}
queue = [(0, 0)]
for r, c in queue:
    if r == c == side - 1:
        break
    for near in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
        if min(near) >= 0 and max(near) < side:
            cost = costs[r, c] + (rooms[near[0]][near[1]] == "0")
            if cost < costs.get(near, side * side):
                costs[near] = cost
                queue.append(near)
print(costs[side - 1, side - 1])
