"""Lets the fire cross corners."""

rows, columns = map(int, input().split())
cells = {complex(r, c): x for r in range(rows) for c, x in enumerate(input())}
queue = [(at, 1) for letter in "FJ" for at in cells if cells[at] == letter]
answer = "IMPOSSIBLE"
for at, minute in queue:
    steps = [1, -1, 1j, -1j] + [1 + 1j, 1 - 1j, -1 + 1j, -1 - 1j] * (cells[at] == "F")
    if cells[at] == "J" and any(at + step not in cells for step in steps):
        answer = minute
        break
    for step in steps:
        if cells.get(at + step) == ".":
            cells[at + step] = cells[at]
            queue.append((at + step, minute + 1))
print(answer)
