"""Never steps from a broken wall into another wall."""

rows, columns, breaks = map(int, input().split())
walls = {complex(r, c): x == "1" for r in range(rows) for c, x in enumerate(input())}
lengths = {(0, 0): 1}
queue = [(0, 0)]
for at, spent in queue:
    for near in at + 1, at - 1, at + 1j, at - 1j:
        if near in walls and not (walls[at] and walls[near]):
            state = near, spent + walls[near]
            if state[1] <= breaks and state not in lengths:
                lengths[state] = lengths[at, spent] + 1
                queue.append(state)
goal = complex(rows - 1, columns - 1)
print(min((length for (at, _), length in lengths.items() if at == goal), default=-1))
