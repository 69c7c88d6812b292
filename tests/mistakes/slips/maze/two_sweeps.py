"""Relaxes in all four directions, but sweeps the grid only twice."""

side = int(input())
rooms = [input() for _ in range(side)]
costs = {(0, 0): 0}
for _ in range(2):
    for r in range(side):
        for c in range(side):
            around = (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)
            costs[r, c] = min(costs.get(near, side * side) for near in around)
            costs[r, c] = costs[r, c] + (rooms[r][c] == "0") if r + c else 0
print(costs[side - 1, side - 1])
