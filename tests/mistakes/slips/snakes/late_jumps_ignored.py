"""Ignores the jumps that start on square 94 or later."""

jumps = dict(map(int, input().split()) for _ in range(sum(map(int, input().split()))))
turns = {1: 0}
queue = [1]
for square in queue:
    for landing in range(square + 1, min(square + 6, 100) + 1):
        end = landing if landing >= 94 else jumps.get(landing, landing)
        if end not in turns:
            turns[end] = turns[square] + 1
            queue.append(end)
print(turns[100])
