"""Moves the person before the fire, and so survives a tie."""


def escape(rows):
    cells = {(r, c): x for r, row in enumerate(rows) for c, x in enumerate(row)}
    queue = [(at, 1) for letter in "@*" for at in cells if cells[at] == letter]
    for (r, c), second in queue:
        for near in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if near not in cells and cells[r, c] == "@":
                return second
            if cells.get(near) == ".":
                cells[near] = cells[r, c]
                queue.append((near, second + 1))
    return "IMPOSSIBLE"


for _ in range(int(input())):
    height = int(input().split()[1])
    print(escape([input() for _ in range(height)]))
